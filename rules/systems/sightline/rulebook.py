"""The rulebook, with a campaign's own numbers."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from string import Template

from msgspec.structs import asdict

from rules.engine.action import Action
from rules.engine.system import system_named
from rules.systems.sightline.charging.lane import terrain_dc, turn_dc
from rules.systems.sightline.heroes.catalogue import callings, findable
from rules.systems.sightline.monsters import monster_sheets
from rules.systems.sightline.options import DIRECTIONS, Options
from rules.systems.sightline.scatter import ZONES


@cache
def _template() -> Template:
    return Template(files("rules.systems.sightline").joinpath("rulebook.md").read_text("utf-8"))


def _callings() -> str:
    return "\n".join(
        f"| {one.name} | {one.hint} | {one.adds['max_health']}, and {one.each_rank['max_health']} "
        f"a rank | {' | '.join(map(str, one.arts.values()))} |"
        for one in callings().values()
    )


def render(options: Options) -> str:
    """Markdown, in which each rule starts a list item with its id in bold."""
    commands, listed = system_named("sightline").commands, options.footprints == "listed"
    # Only labels of our own are shown, so nothing that was typed becomes Markdown.
    unused = [
        kind.label if issubclass(kind, Action) else f"`{name}`"
        for name in options.disabled
        if (kind := commands.get(name)) and not options.uses(name)
    ]
    times = options.difficult_cost
    return _template().substitute(
        asdict(options),
        disabled=", ".join(unused) or "nothing",
        callings=_callings(),
        monsters=len(monster_sheets()),
        findable=", ".join(findable()),
        deck_size=len(options.deck),
        deck_lowest=min(options.deck),
        deck_highest=max(options.deck),
        difficult_cost={1: "no more", 2: "double"}.get(times, f"{times} times as much"),
        pass_larger_enemies="on" if options.pass_larger_enemies else "off",
        height="on" if options.height else "off",
        wasted_overwatch="on" if options.wasted_overwatch else "off",
        pass_size_gap=_count(options.pass_size_gap, "size"),
        drag_size_gap=_count(options.drag_size_gap, "size"),
        grappling_speed_divisor=_divided(options.grappling_speed_divisor),
        prone_speed_divisor=_divided(options.prone_speed_divisor),
        crawl=30 // options.prone_speed_divisor,
        door_reach=f"{options.door_reach:g}",
        huge="8 (◆ 2×4)" if listed else "9 (3×3)",
        colossal="32 (◆ 4×8)" if listed else "36 (6×6)",
        charge_terrain_dcs=", ".join(str(terrain_dc(options, count)) for count in (1, 2, 3)),
        charge_turn_dcs=" | ".join(map(str, options.charge_turn_dcs)),
        second_turn_dc=turn_dc(options, 1, 1),
        passive_base=options.passive_base,
        reeling_actions=_count(options.reeling_actions, "Action"),
        splash_range="/".join(map(str, options.splash_range)),
        scatter_table=_scatter_table(options),
        scatter_directions=", ".join(
            f"{band} {name}"
            for band, name in zip(_bands(options.scatter_directions), DIRECTIONS, strict=True)
        ),
        death_turns=_count(options.death_turns, "turn"),
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _divided(divisor: int) -> str:
    return {1: "unchanged", 2: "halved", 4: "quartered"}.get(divisor, f"divided by {divisor}")


def _band(low: int, high: int) -> str:
    return "never" if low > high else str(low) if low == high else f"{low}–{high}"


def _bands(highest: Iterable[int]) -> list[str]:
    tops = list(highest)
    return [_band(below + 1, top) for below, top in zip([0, *tops], tops, strict=False)]


def _scatter_table(options: Options) -> str:
    near, wide = options.scatter_totals
    misses = options.splash_ac - 1
    totals = (_band(near, misses), _band(wide, min(near - 1, misses)), f"{wide - 1} or less")
    tops = zip(options.scatter_yellow, options.scatter_orange, strict=True)
    columns = [_bands((yellow, orange, 20)) for yellow, orange in tops]
    rows = [
        ("zone", "off by", *(f"total {total}" for total in totals)),
        ("---",) * 5,
        *zip(ZONES, (f"{feet} ft" for feet in options.scatter_feet), *columns, strict=True),
    ]
    return "\n".join(f"  | {' | '.join(row)} |" for row in rows)
