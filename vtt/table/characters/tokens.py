"""Finds a character's tokens, and makes characters of the heroes that players own."""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from rules.host import PARTY, Creature, carried
from vtt.table.state import MOST_CHARACTERS, Character, Scene, Table
from vtt.table.whereabouts import is_apart, scene_of


def latest_first(table: Table) -> list[Scene]:
    """The scenes that are not deleted: the one on show, and then by when they last were."""
    scenes = (scene for scene in table.scenes.values() if not scene.deleted)
    return sorted(scenes, key=lambda s: (s.id != table.shown, -s.last_showing, -s.serial, s.id))


def tokens_in(scene: Scene | None, character: str) -> Iterator[Creature]:
    creatures = scene.game.creatures.values() if scene else ()
    return (one for one in creatures if one.character == character)


def is_on_show(table: Table, scene: Scene) -> bool:
    """Whether it is the scene shown, or one where part of a split party is."""
    return scene.id == table.shown or is_apart(table, scene.id)


def scene_on_show(table: Table, character: str) -> Scene | None:
    """The scene that the character's player sees."""
    return scene_of(table, table.characters[character].creature.owner)


def token_on_show(table: Table, character: str) -> Creature | None:
    """In its player's scene. A hidden one does not count, since they are not told of it."""
    tokens = tokens_in(scene_on_show(table, character), character)
    return next((one for one in tokens if not one.hidden), None)


def played_by(table: Table, seat: int) -> str | None:
    """The seat's character: a living one before a dead, one on show before others, then by name."""
    ranks = {
        id: ("dead" in one.conditions, not token_on_show(table, id), one.sheet.name, id)
        for id, each in table.characters.items()
        if each.approved and (one := each.creature).owner == seat
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def _free_id(wanted: str, taken: Iterable[str]) -> str:
    used = set(taken)
    numbered = (f"{wanted[:70]}-{number}" for number in count(2))
    return next(id for id in numbered if id not in used) if wanted in used else wanted


def with_heroes_adopted(table: Table, scenes: Iterable[Scene] | None = None) -> Table:
    """The table with a character for each hero that a player owns in `scenes`, or in any."""
    for scene in latest_first(table) if scenes is None else scenes:
        heroes = [one for one in scene.game.creatures.values() if _is_loose_hero(table, one)]
        for hero in sorted(heroes, key=lambda one: one.serial):
            table = _adopt(table, table.scenes[scene.id], hero)
    return table


def _is_loose_hero(table: Table, creature: Creature) -> bool:
    return (
        creature.owner is not None
        and creature.character not in table.characters
        and creature.side == PARTY
        and not creature.hidden
        and not any(effect.summons for effect in creature.effects)
    )


def _adopt(table: Table, scene: Scene, hero: Creature) -> Table:
    """An exact copy of a character becomes its token. Another namesake waits until it is shown."""
    namesakes = {
        key: each.creature
        for key, each in table.characters.items()
        if (each.creature.owner, each.creature.sheet.name) == (hero.owner, hero.sheet.name)
    }
    copies = (k for k, one in namesakes.items() if (one.id, one.sheet) == (hero.id, hero.sheet))
    key = min((k for k in copies if not any(tokens_in(scene, k))), default=None)
    if key is None:
        if len(table.characters) >= MOST_CHARACTERS or (namesakes and not is_on_show(table, scene)):
            return table
        key = _free_id(hero.id, table.characters)
        creature = replace(carried(scene.game, hero.id), character=key)
        character = Character(system=table.system, creature=creature)
        table = replace(table, characters=table.characters | {key: character})
    creatures = scene.game.creatures | {hero.id: replace(hero, character=key)}
    scene = replace(scene, game=replace(scene.game, creatures=creatures))
    return replace(table, scenes=table.scenes | {scene.id: scene})


def as_read(table: Table) -> Table:
    """The table as it is read. Heroes from before there were characters count as characters."""
    return table if table.characters else with_heroes_adopted(table)
