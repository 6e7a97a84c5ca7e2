"""What a kind of condition does to the creature that has it. A system lists its own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from rules.events import Edge, Modifier
from rules.state.creature import Creature
from rules.state.game import CreatureT, OptionsT

if TYPE_CHECKING:
    from rules.engine.play import AnyPlay

Ability = str
"""Finishes the sentence "It cannot …". The engine asks about "act", "move", "see", "bar the way",
"be pushed" and "take up space"; a system may ask about more."""

Ending = Literal["turn", "round", "combat", "move", "fall", "rest"]
Factor = Modifier | Edge
"""Something that bears on a roll, with its source."""


class Blow(NamedTuple, Generic[OptionsT, CreatureT]):
    """An attack that is being weighed or rolled."""

    options: OptionsT
    attacker: CreatureT
    target: CreatureT
    ranged: bool


class Condition:
    """The `dead` see nothing, and those that a system lists as `concealing` are not seen."""

    name: str
    label: str
    """Follows "It is"."""
    rule: str | None = None
    words: tuple[str, str] | None = None
    """What the log says of a creature that gains it and that loses it, if not "is Name"."""
    visible = True
    """Other sides may be told of it."""
    stands_alone = True
    """It makes sense without the action that usually gives it, so the GM is offered it."""
    forbids: tuple[Ability, ...] = ()
    needs: Ability | None = None
    """It ends as soon as the creature cannot do this."""
    ends: tuple[Ending, ...] = ()
    """It ends as the creature's turn starts, with the round or combat, or as it moves, falls or
    rests."""
    clears: Mapping[str, object] = {}
    """The creature's fields that are reset when it ends."""

    def speed(self, options: Any, feet: int) -> int:
        return feet

    def actions(self, options: Any, actions: int) -> int:
        return actions

    def cover(self, options: Any, bonus: Modifier) -> Modifier:
        return bonus

    def attacking(self, blow: Blow[Any, Any]) -> Iterable[Factor]:
        return ()

    def attacked(self, blow: Blow[Any, Any]) -> Iterable[Factor]:
        return ()

    def rolling(self, purpose: str, ability: str | None) -> Iterable[Factor]:
        """What it adds to any roll of the creature's."""
        return ()

    def defence(self, options: Any) -> Iterable[Modifier]:
        """Changes to the number that attacks and contests must reach."""
        return ()

    def detail(self, creature: Any) -> str:
        """What follows its name on the creature's card, such as its level."""
        return ""

    def lasts(self, options: Any, creature: Any) -> bool:
        """Asked after each change to the creature. It ends as soon as this is false."""
        return self.needs is None or can(creature, self.needs)

    def renew(self, play: "AnyPlay", id: str) -> bool:
        """It is about to be given. Says whether the creature already has it in its own right."""
        return self.name in play[id].conditions

    def begin(self, play: "AnyPlay", id: str, dc: int | None) -> None:
        """Does what comes with gaining it, before it is marked. `dc` is that of a failed save."""

    def end(self, play: "AnyPlay", id: str) -> None:
        """Does what comes with being relieved of it, before the mark is taken off."""

    def outlasts_timer(self, play: "AnyPlay", id: str) -> bool:
        """Its last timer has run out. Says whether something else keeps it going."""
        return False


class Dead(Condition):
    name, label, words = "dead", "dead", ("dies", "lives again")
    forbids: tuple[Ability, ...] = ("act", "move", "see", "bar the way", "take up space")

    def begin(self, play: "AnyPlay", id: str, dc: int | None) -> None:
        play.change(id, health=0)

    def end(self, play: "AnyPlay", id: str) -> None:
        play.change(id, health=max(play[id].health, 1))


class Marker(Condition):
    """A condition that is only a name."""

    def __init__(self, name: str) -> None:
        self.name = self.label = name
        self.words = f"gains “{name}”", f"loses “{name}”"


def conditions_of(creature: Creature) -> Sequence[Condition]:
    """In the order of their names."""
    return _kinds(creature.sheet.system, creature.conditions)[0] if creature.conditions else ()


@lru_cache(4096)
def _kinds(
    system: Any, names: frozenset[str]
) -> tuple[Sequence[Condition], Mapping[Ability, Condition]]:
    """The conditions of these names, and the first of them to forbid each thing."""
    kinds = tuple(system.condition(name) for name in sorted(names))
    return kinds, {ability: one for one in reversed(kinds) for ability in one.forbids}


def forbidding(creature: Creature, ability: Ability) -> Condition | None:
    """The condition that keeps the creature from doing this, if there is one."""
    system = creature.sheet.system
    found = _kinds(system, creature.conditions)[1].get(ability) if creature.conditions else None
    return found or (system.ban_on(creature, ability) if creature.effects else None)


def can(creature: Creature, ability: Ability) -> bool:
    return not (creature.conditions or creature.effects) or forbidding(creature, ability) is None
