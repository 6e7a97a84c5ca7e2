"""What an audience is told of the creatures that it knows."""

from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.combat.watch import awaits_call
from rules.conditions import VISIBLE
from rules.grid.enclosure import walled_in
from rules.queries.watch_text import describe_watch
from rules.state.creature import Creature
from rules.state.footprint import span
from rules.state.game import Game
from rules.state.options import Options
from rules.state.sheet import Sheet
from vtt.table.projection.memo import LastResult
from vtt.table.projection.shapes import CreatureView, Wounds


class Telling(NamedTuple):
    """All that goes into a creature's view, apart from the creature."""

    options: Options
    friend: bool
    numbers: bool
    initiative: int | None
    watch: str | None
    seen_by: tuple[str, ...] | None
    walled_in: bool


class CreatureViews:
    """Reuses a view while nothing behind it changes, so that the diff passes over it."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[Creature, Telling, CreatureView]] = {}
        self._walled_in = LastResult(lambda board: cache(partial(walled_in, board)))

    def __call__(
        self,
        game: Game,
        known: Game,
        side: str | None,
        *,
        open_statistics: bool,
        watchers: dict[str, Game] | None,
    ) -> dict[str, CreatureView]:
        """`watchers` is for the GM: what each of the players' sides knows."""
        before, made = self._made, {}
        initiative = game.combat.initiative if game.combat else {}
        for name in known.creatures:
            creature = game.creatures[name]
            if creature.hidden and side is not None:
                continue
            friend = side in (None, creature.side)
            numbers = friend or open_statistics
            watching = friend and "overwatch" in creature.conditions
            telling = Telling(
                game.options,
                friend,
                numbers,
                initiative.get(name) if numbers else None,
                describe_watch(known, creature) if watching else None,
                None if watchers is None else _seen_by(creature, watchers),
                watchers is not None and self._walled_in(game.board)(creature.at),
            )
            last = before.get(name)
            if last is None or last[0] is not creature or last[1] != telling:
                last = (creature, telling, _view(creature, telling))
            made[name] = last
        self._made = made
        return {name: view for name, (_, _, view) in made.items()}


def _seen_by(creature: Creature, watchers: dict[str, Game]) -> tuple[str, ...]:
    if creature.hidden:
        return ()
    return tuple([side for side, known in watchers.items() if creature.id in known.creatures])


def _view(creature: Creature, telling: Telling) -> CreatureView:
    sheet, friend, numbers = creature.sheet, telling.friend, telling.numbers
    return CreatureView(
        name=sheet.name if friend else sheet.alias or sheet.name,
        side=creature.side,
        at=creature.at,
        span=span(telling.options, creature),
        size=sheet.size,
        portrait=sheet.portrait,
        conditions=tuple(sorted(creature.conditions if friend else creature.conditions & VISIBLE)),
        wounds=_wounds(creature),
        owner=creature.owner,
        torch=sheet.torch,
        health=creature.health if numbers else None,
        sheet=(sheet if friend else _under_alias(sheet)) if numbers else None,
        death_turns=creature.death_turns if numbers else None,
        has_reaction=creature.has_reaction if numbers else None,
        initiative=telling.initiative,
        watch=telling.watch,
        called=friend and awaits_call(creature),
        hidden=creature.hidden,
        seen_by=telling.seen_by,
        walled_in=telling.walled_in,
    )


def _under_alias(sheet: Sheet) -> Sheet:
    return replace(sheet, name=sheet.alias, alias="") if sheet.alias else sheet


def _wounds(creature: Creature) -> Wounds:
    if "dead" in creature.conditions:
        return "dead"
    if creature.health == 0:
        return "down"
    if creature.health >= creature.sheet.max_health:
        return "unhurt"
    return "hurt" if creature.health * 2 > creature.sheet.max_health else "bloodied"
