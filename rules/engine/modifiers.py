"""The one collector of all that bears on a roll. Previews, odds and the log read the same list."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.conditions import Blow, Factor, conditions_of
from rules.engine.effects import expire
from rules.engine.play import Play
from rules.events import Edge, Modifier
from rules.state.creature import AnyCreature, Creature
from rules.state.options import BaseOptions

_ATTACKS = ("attack", "throw")
_UNNAMED = "a hidden effect"


def collect(
    roller: Creature,
    purpose: str,
    own: Iterable[Factor] = (),
    *,
    ability: str | None = None,
    blow: Blow | None = None,
) -> list[Factor]:
    """`own`, which comes from the sheet and the board, and then what conditions and effects add."""
    factors = list(own)
    for condition in conditions_of(roller):
        factors += condition.rolling(purpose, ability)
        factors += condition.attacking(blow) if blow else ()
    if blow:
        for condition in conditions_of(blow.target):
            factors += condition.attacked(blow)
        factors += split(adjustments_of(blow.target, ("defence",)))[1]
    return factors + adjustments_of(roller, kinds_of(purpose))


def defences_of(options: BaseOptions, creature: Creature) -> tuple[Modifier, ...]:
    """What conditions and effects add to the number that attacks and contests must reach."""
    conditions = (part for one in conditions_of(creature) for part in one.defence(options))
    return (*conditions, *split(adjustments_of(creature, ("defence",)))[0])


def kinds_of(purpose: str) -> tuple[str, ...]:
    """The kinds of `Adjustment` that apply to a roll made for this purpose."""
    return "roll", "attack" if purpose in _ATTACKS else "save" if purpose == "save" else "check"


def adjustments_of(creature: Creature, kinds: tuple[str, ...]) -> list[Factor]:
    """What its effects give, each effect once. A roll is seen by enemies, so names no secret."""
    factors: list[Factor] = []
    for effect in {(one.name, one.adjustments): one for one in creature.effects}.values():
        source = _UNNAMED if effect.secret else effect.name
        for one in effect.adjustments:
            if one.on in kinds:
                factors += [Modifier(source, one.value)] if one.value else []
                # Or an effect named for its edge would read "Advantage: Advantage".
                cause = "given" if source.casefold() == one.edge else source
                factors += [Edge(one.edge, cause)] if one.edge else []
    return factors


def use_up(play: Play, id: str, kinds: tuple[str, ...]) -> None:
    """Ends the creature's effects that last for one roll, and have applied to this one."""
    for effect in play[id].effects:
        if effect.until == "next_roll" and any(one.on in kinds for one in effect.adjustments):
            with play.untold():
                expire(play, id, effect)


def after_a_roll(creature: AnyCreature, purpose: str) -> AnyCreature:
    """The creature without the effects that a roll for this purpose would use up."""
    kinds = kinds_of(purpose)
    lasting = (
        effect
        for effect in creature.effects
        if effect.until != "next_roll" or all(one.on not in kinds for one in effect.adjustments)
    )
    return replace(creature, effects=tuple(lasting)) if creature.effects else creature


def split(factors: Iterable[Factor]) -> tuple[tuple[Modifier, ...], tuple[Edge, ...]]:
    listed = list(factors)
    modifiers = tuple(factor for factor in listed if isinstance(factor, Modifier))
    return modifiers, tuple(factor for factor in listed if isinstance(factor, Edge))


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def lean_of(edges: Iterable[Edge]) -> int:
    """ROLL-2: 1 for Advantage, -1 for Disadvantage, 0 for neither or both."""
    kinds = {edge.kind for edge in edges}
    return ("advantage" in kinds) - ("disadvantage" in kinds)
