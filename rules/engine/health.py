"""Damage, through one pipeline, and healing. The system says what happens at 0 Health."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from rules.dice.stored import roll_from_sheet
from rules.engine.conditions import can
from rules.engine.modifiers import adjustments_of, split, total_of, use_up
from rules.engine.play import Play
from rules.events import Damaged, DamagePart, Healed, Roll
from rules.state.sheet import Resistance

Harm = Sequence[tuple[Roll, str]]
"""Damage as it was rolled: each part with its type, or with "" for none."""


def roll_damage(
    play: Play, source: str | None, parts: Sequence[tuple[str, str]], *, critical: bool = False
) -> Harm:
    """Rolls each part's dice. What the source's effects add goes on the first."""
    harm = [(roll_from_sheet(dice, play.dice, critical=critical), kind) for dice, kind in parts]
    if harm and source and (added := split(adjustments_of(play[source], ("damage",)))[0]):
        roll, kind = harm[0]
        total, modifiers = roll.total + total_of(added), roll.modifiers + added
        harm[0] = replace(roll, total=total, modifiers=modifiers), kind
        use_up(play, source, ("damage",))
    return harm


def damage(
    play: Play, source: str | None, id: str, harm: Harm, rule: str | None, *, halved: bool = False
) -> None:
    parts = tell_damage(play, source, id, harm, rule, halved=halved)
    if amount := sum(part.amount for part in parts):
        play.system.hurt(play, id, amount)


def tell_damage(
    play: Play,
    source: str | None,
    id: str,
    harm: Harm,
    rule: str | None,
    *,
    halved: bool = False,
    resistance_to: Callable[[str], Resistance | None] | None = None,
) -> tuple[DamagePart, ...]:
    """Each part is halved for a save, and then meets the creature's resistance to its type.

    Taking it off the creature's Health is left to the caller. `resistance_to` is for a system
    whose resistances depend on what dealt the damage.
    """
    meets = resistance_to or partial(play.system.resistance, play.game, play[id])
    parts = tuple(
        _taken(max(roll.total, 0) // (1 + halved), kind, meets(kind) if kind else None)
        for roll, kind in harm
    )
    amount = sum(part.amount for part in parts)
    typed = parts if any(part.damage_type for part in parts) else ()
    roll = _as_one([roll for roll, _ in harm])
    play.tell(
        Damaged(
            actor=source, target=id, amount=amount, roll=roll, parts=typed, halved=halved, rule=rule
        )
    )
    return parts


def _taken(amount: int, damage_type: str, resistance: Resistance | None) -> DamagePart:
    changed = {None: amount, "resistant": amount // 2, "vulnerable": amount * 2, "immune": 0}
    return DamagePart(damage_type, changed[resistance], resistance)


def _as_one(rolls: list[Roll]) -> Roll:
    if len(rolls) == 1:
        return rolls[0]
    return Roll(
        dice=tuple(die for roll in rolls for die in roll.dice),
        total=sum(roll.total for roll in rolls),
        modifiers=tuple(modifier for roll in rolls for modifier in roll.modifiers),
        expression=" + ".join(roll.expression for roll in rolls),
    )


def heal(
    play: Play, source: str | None, id: str, amount: int, roll: Roll | None, rule: str | None
) -> None:
    amount = max(amount, 0)
    play.tell(Healed(actor=source, target=id, amount=amount, roll=roll, rule=rule))
    if amount and can(play[id], "take up space"):
        set_health(play, id, play[id].health + amount)


def set_health(play: Play, id: str, health: int) -> None:
    """Above 0, this brings back even the dead."""
    if health > 0:
        play.change(id, health=min(health, play[id].max_health))
        play.system.above_zero(play, id)
    else:
        play.system.at_zero(play, id)
