"""Conditions that come with others, as Incapacitated comes with Stunned."""

from rules.systems.fifth.model.creature import Play

_DOWN = ("unconscious", "incapacitated")
IMPLIES: dict[str, tuple[str, ...]] = {
    "paralyzed": ("incapacitated",),
    "petrified": ("incapacitated",),
    "stunned": ("incapacitated",),
    "unconscious": ("incapacitated",),
    "dying": _DOWN,
    "stable": _DOWN,
    "knocked_out": _DOWN,
    "stealth": ("invisible",),
}


def implied_by(conditions: frozenset[str]) -> frozenset[str]:
    return frozenset(name for cause in conditions for name in IMPLIES.get(cause, ()))


def imply(play: Play, id: str, gaining: str | None = None, losing: str | None = None) -> None:
    """Brings its implied conditions into line with the others, as those are about to be."""
    creature = play[id]
    own = creature.conditions - creature.implied
    causes = (own | {gaining}) if gaining else own
    wanted = implied_by(causes - {losing}) - own
    if wanted != creature.implied or not wanted <= creature.conditions:
        play.change(id, conditions=own | wanted, implied=wanted)
