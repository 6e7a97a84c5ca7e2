"""What many fights come to."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from msgspec import Struct

from rules.grid.board import Square
from rules.state.game import Game
from rules.state.sides import PARTY
from rules.tactics.repertoire import repertoire_of
from rules.tactics.simulating import Fight, fighters

_Z = 1.96


class Odds(Struct, frozen=True, kw_only=True):
    """The odds of these tactics. Shares are from 0 to 1."""

    fights: int
    wins: dict[str, float]
    """By side."""
    draws: float
    margin: float
    """Of one side's share of wins: half the width of its 95% Wilson interval."""
    rounds: float
    falls: dict[str, float]
    """By creature, the share of fights in which it goes down."""
    spent: dict[str, dict[str, float]]
    """By creature and by name, in an average fight."""
    places: tuple[tuple[Square, int], ...]
    """Where that side's creatures go down, and how often."""
    unused: dict[str, tuple[str, ...]]
    """By creature, the abilities that tactics cannot use."""
    typical: int | None
    best: int | None
    worst: int | None
    """The numbers of the fights that went so for that side."""


def odds_of(game: Game, fights: Iterable[Fight], side: str = PARTY) -> Odds:
    """Sums up fights of `game`, which may come in any order, from the point of view of `side`."""
    played = sorted(fights, key=lambda fight: (_success(fight, side), fight.number))
    count, creatures = max(len(played), 1), [game.creatures[id] for id in sorted(fighters(game))]
    wins = Counter(fight.winner for fight in played)
    fallen = [one for fight in played for one in fight.fallen]
    falls = Counter(one.id for one in fallen)
    places = Counter(one.at for one in fallen if game.creatures[one.id].side == side)
    spent = {one.id: Counter[str]() for one in creatures}
    for fight in played:
        for id, used in fight.spent.items():
            spent[id].update(used)
    kits = {one.id: r.kit_of(game.options, one) for one in creatures if (r := repertoire_of(one))}
    return Odds(
        fights=len(played),
        wins={name: wins[name] / count for name in sorted({one.side for one in creatures})},
        draws=wins[None] / count,
        margin=margin_of(wins[side], len(played)),
        rounds=sum(fight.rounds for fight in played) / count,
        falls={one.id: falls[one.id] / count for one in creatures},
        spent={
            id: {name: total / count for name, total in sorted(used.items())}
            for id, used in spent.items()
            if used
        },
        places=tuple(sorted(places.items())),
        unused={id: kit.unused for id, kit in kits.items() if kit.unused},
        typical=played[len(played) // 2].number if played else None,
        best=played[-1].number if played else None,
        worst=played[0].number if played else None,
    )


def _success(fight: Fight, side: str) -> tuple[int, float]:
    won = 0 if fight.winner is None else 1 if fight.winner == side else -1
    return won, sum(left if name == side else -left for name, left in sorted(fight.health.items()))


def margin_of(wins: int, fights: int) -> float:
    """Half the width of the 95% Wilson interval of that share."""
    if not fights:
        return 0.5
    return _Z * sqrt(wins * (fights - wins) / fights + _Z**2 / 4) / (fights + _Z**2)
