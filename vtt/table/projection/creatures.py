"""What an audience is told of the creatures that it knows."""

from functools import cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules import Game
from rules.host import (
    BaseSheet,
    Creature,
    Effect,
    Grid,
    System,
    describe_adjustments,
    left_in,
    pools_of,
    rounds_left,
    secret_names,
    span,
    system_of,
    walled_in,
)
from vtt.table.projection.memo import LastResult
from vtt.table.projection.shapes import CallView, CreatureView, EffectView, PoolView, Wounds


class Disclosure(NamedTuple):
    """All that goes into a creature's view, apart from the creature."""

    grid: Grid
    friend: bool
    numbers: bool
    initiative: int | None
    watch: tuple[str, bool] | None
    rounds_left: tuple[int | None, ...]
    seen_by: tuple[str, ...] | None
    walled_in: bool


class CreatureViews:
    """Reuses a view while nothing behind it changes, so that the diff passes over it."""

    def __init__(self) -> None:
        self._made: dict[str, tuple[Creature, Disclosure, CreatureView]] = {}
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
        before, made, system = self._made, {}, system_of(game)
        grid, is_walled_in = game.grid, self._walled_in(game.board)
        initiative = game.combat.initiative if game.combat else {}
        seen_by = _seen_by(watchers or {})
        for name in known.creatures:
            creature = game.creatures[name]
            if creature.hidden and side is not None:
                continue
            friend = side in (None, creature.side)
            numbers = friend or open_statistics
            told = Disclosure(
                grid,
                friend,
                numbers,
                initiative.get(name) if numbers else None,
                system.describe_watch(known, creature) if friend else None,
                tuple([rounds_left(game, each) for each in creature.effects])
                if creature.effects
                else (),
                None if watchers is None else () if creature.hidden else seen_by.get(name, ()),
                watchers is not None and is_walled_in(creature.at),
            )
            last = before.get(name)
            if last is None or last[1] != told:
                last = (creature, told, _view(creature, told))
            elif last[0] is not creature:
                has_only_moved = replace(last[0], at=creature.at) == creature
                view = replace(last[2], at=creature.at) if has_only_moved else _view(creature, told)
                last = (creature, told, view)
            made[name] = last
        self._made = made
        return {name: view for name, (_, _, view) in made.items()}


def _seen_by(watchers: dict[str, Game]) -> dict[str, tuple[str, ...]]:
    """By creature, the sides that know it."""
    found: dict[str, tuple[str, ...]] = {}
    for side, known in watchers.items():
        for name in known.creatures:
            found[name] = (*found.get(name, ()), side)
    return found


def _view(creature: Creature, told: Disclosure) -> CreatureView:
    sheet, friend, numbers = creature.sheet, told.friend, told.numbers
    system: System = sheet.system
    shown = sheet if friend or not numbers else _open_to_enemies(system, sheet)
    hidden = set() if friend else _kept_from_enemies(system, creature)
    effects = (
        _effect_view(system, effect, rounds) if numbers else EffectView(name=effect.name)
        for effect, rounds in zip(creature.effects, told.rounds_left, strict=True)
        if effect.name not in hidden and (numbers or effect.name not in creature.conditions)
    )
    calls = creature.calls if friend and "dead" not in creature.conditions else ()
    return CreatureView(
        name=sheet.name if friend else sheet.alias or sheet.name,
        side=creature.side,
        at=creature.at,
        span=span(told.grid, creature),
        offset=creature.offset if told.grid.kind == "none" else None,
        size=sheet.size,
        portrait=sheet.portrait,
        conditions=tuple(sorted(creature.conditions - hidden)),
        wounds=_wounds(creature),
        owner=creature.owner,
        altitude=creature.altitude,
        torch=sheet.torch,
        health=creature.health if numbers else None,
        sheet=shown if numbers else None,
        public={name: getattr(sheet, name) for name in system.public},
        effects=tuple(effects),
        pools=_pool_views(replace(creature, sheet=shown)) if numbers else (),
        calls=tuple(CallView(ability=c.ability, kind=c.kind) for c in calls),
        death_turns=creature.death_turns if numbers else None,
        details=_details(system, creature, hidden) if numbers else {},
        counts=system.tallies(creature) if numbers else {},
        has_reaction=creature.has_reaction if numbers else None,
        initiative=told.initiative,
        watch=told.watch and told.watch[0],
        called=bool(told.watch and told.watch[1]),
        hidden=creature.hidden,
        seen_by=told.seen_by,
        walled_in=told.walled_in,
    )


def _open_to_enemies(system: System, sheet: BaseSheet) -> BaseSheet:
    """Under its alias, and with only the fields that its system has declared open."""
    names = (*BaseSheet.__struct_fields__, *system.public, *system.statistics)
    fields: dict[str, Any] = {name: getattr(sheet, name) for name in names}
    return replace(type(sheet)(**fields), name=sheet.alias or sheet.name, alias="")


def _kept_from_enemies(system: System, creature: Creature) -> set[str]:
    unseen = {name for name in creature.conditions if not system.condition(name).visible}
    return unseen | secret_names(creature)


def _details(system: System, creature: Creature, hidden: set[str]) -> dict[str, str]:
    names = sorted(creature.conditions - hidden)
    found = {name: words for name in names if (words := system.condition(name).detail(creature))}
    return found | system.passing_figures(creature)


def _effect_view(system: System, effect: Effect, rounds: int | None) -> EffectView:
    about = describe_adjustments(effect.adjustments) or system.describe_effect(effect)
    return EffectView(
        name=effect.name, rounds=rounds, until=effect.until, about=about, secret=effect.secret
    )


def _pool_views(creature: Creature) -> tuple[PoolView, ...]:
    return tuple(
        PoolView(name=name, left=left_in(creature, name), most=pool.most, refill=pool.refill)
        for name, pool in pools_of(creature).items()
    )


def _wounds(creature: Creature) -> Wounds:
    if "dead" in creature.conditions:
        return "dead"
    if creature.health == 0:
        return "down"
    if creature.health >= creature.max_health:
        return "unhurt"
    return "hurt" if creature.health * 2 > creature.max_health else "bloodied"
