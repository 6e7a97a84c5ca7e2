"""Walls in sections. Each is a token that can be attacked, and leaves a gap when it breaks."""

from hashlib import blake2s

from msgspec.structs import replace

from rules.combat.areas import caught_in, emanation
from rules.combat.places import may_rest, shift
from rules.combat.powers import SUMMONED
from rules.engine.conditions import can
from rules.engine.effects import relieve
from rules.engine.speed import speed
from rules.engine.zones import change_zone, end_zone
from rules.state.footprint import squares
from rules.state.game import MOST_CREATURES
from rules.state.height import placed_at
from rules.state.sides import NEUTRAL
from rules.systems.fifth import registry
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.hooks.spell_hand import INERT, UNFEELING
from rules.systems.fifth.hooks.spell_strikes import follow_with
from rules.systems.fifth.hooks.spell_zones import made_by
from rules.systems.fifth.model.creature import Creature, Effect, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.feature import FollowUp, Zone
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.resolving.zones import place_zone, work_of
from rules.systems.fifth.spells.writing import SELF, cannot, hook, whenever

_BREAKS = whenever("Breaks apart", "dropping", SELF, hook("breach"))
_STONE = Sheet(
    name="Stone panel",
    ac=15,
    max_health=180,
    speed=0,
    resistances={"poison": "immune", "psychic": "immune"},
    immunities=(*UNFEELING, "grappled"),
    features=(_BREAKS,),
)
_ICE = replace(
    _STONE,
    name="Ice panel",
    ac=12,
    max_health=30,
    resistances=_STONE.resistances | {"cold": "immune", "fire": "vulnerable"},
)
_SECTIONS = {"Stone": _STONE, "Ice": _ICE}
OBJECT = Effect(
    name="An object", grants=(*INERT, cannot("be pushed"), RollGrant(on="save", fails=True))
)


@registry.special("raise_sections")
def _raise_sections(play: Play, landed: Landed, outcome: Special) -> None:
    """One for every second cell of the wall, of the stuff that `text` names."""
    if (found := made_by(play.game, landed.doing)) is None or outcome.text not in _SECTIONS:
        return
    (key, zone, _), sheet = found, _SECTIONS[outcome.text]
    upheld = Effect(name=SUMMONED, source=zone.source, summons=True, sustained=True)
    serial = max(one.serial for one in play.game.creatures.values())
    room = max(MOST_CREATURES - len(play.game.creatures), 0)
    for number, at in enumerate(sorted(zone.cells)[::2][:room], 1):
        section = Creature(
            id=f"w{blake2s(f'{key} {at}'.encode(), digest_size=4).hexdigest()}",
            side=NEUTRAL,
            at=at,
            sheet=replace(sheet, name=f"{sheet.name} {number}"),
            health=sheet.max_health,
            serial=serial + number,
            effects=(upheld, OBJECT),
        )
        play.put(placed_at(play.game, section, at))


@registry.special("breach")
def _breach(play: Play, landed: Landed, outcome: Special) -> None:
    """The section's cells open. Any zone among the wall's outcomes takes their place."""
    game, broken = play.game, play[landed.target]
    others = {one.at for one in game.creatures.values() if OBJECT in one.effects} - {broken.at}
    for id, zone in sorted(game.zones.items()):
        if not (zone.solid and broken.at in zone.cells and (work := work_of(zone))):
            continue
        spare = (
            at for at in zone.cells if at not in others and game.grid.steps(at, broken.at) <= 1
        )
        gap = tuple(
            sorted(spare, key=lambda at: (at < broken.at, game.grid.apart(at, broken.at)))[:2]
        )
        if left := tuple(at for at in zone.cells if at not in gap):
            change_zone(play, id, cells=left)
        else:
            end_zone(play, id)
        feature = replace(work.doing.feature, outcomes=(work.terms,))
        doing = replace(work.doing, user=zone.source or "", feature=feature)
        for air in (one for one in work.terms.outcomes if isinstance(one, Zone)):
            place_zone(play, Landed(doing, doing.user, area=gap), air)
    say(play, broken.id, "is breached")
    relieve(play, broken.id, SUMMONED)


@registry.special("close_in")
def _close_in(play: Play, landed: Landed, outcome: Special) -> None:
    """The feature's follow-up befalls the enemies that its ring has closed round."""
    doing, game = landed.doing, play.game
    if not (doing.square and doing.figures.choice.lower() == "ring"):
        return
    for one in caught_in(game, emanation(game, (doing.square,), doing.feature.aim.ring)):
        for leap in (x for x in doing.feature.outcomes if isinstance(x, FollowUp)):
            if one.side != play[doing.user].side and OBJECT not in one.effects:
                play.push(follow_with(doing, one.id, *leap.outcomes, roll=leap.save))


@registry.special("leap_clear")
def _leap_clear(play: Play, landed: Landed, outcome: Special) -> None:
    """For its Reaction, to the nearest place outside the ring that its Speed reaches."""
    game, one, doing = play.game, play[landed.target], landed.doing
    if not (doing.square and one.has_reaction and can(one, "react") and can(one, "move")):
        return
    ring = set(emanation(game, (doing.square,), doing.feature.aim.ring))
    near = emanation(game, (one.at,), speed(game.options, one, "walk"))
    for at in sorted(near, key=lambda at: (game.grid.apart(at, one.at), at)):
        if ring.isdisjoint(squares(game.grid, one, at)) and may_rest(game, replace(one, at=at)):
            play.change(one.id, has_reaction=game.combat is None)
            say(play, one.id, "leaps clear")
            shift(play, one.id, at, "placed")
            return
