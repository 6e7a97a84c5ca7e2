"""The list of judged features, and short ways to write what many of them share."""

from collections.abc import Callable, Iterable
from typing import Any

from rules.state.sheet import Pool
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import spell_slots
from rules.systems.fifth.model.feature import Feature, Lasting, Outcome
from rules.systems.fifth.model.grants import Flag, Grant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import End, Refill, Special
from rules.systems.fifth.model.using import Aim, Break, Duration, Moment, Trigger, Until

Part = Feature | Pool
Parts = Iterable[Part]
Giver = Callable[[Making], Parts]
GIVERS: dict[str, Giver] = {}
"""By the name of a feature, what puts it on a sheet."""

SELF = Aim(at="self")
ANY_RANGE = Aim(range=5000)
PHYSICAL = ("bludgeoning", "piercing", "slashing")
MINUTE = 10
"""In rounds."""


def gives(name: str) -> Callable[[Giver], Giver]:
    """Its parts take the text of the feature of that name, unless they have their own."""

    def keep(giver: Giver) -> Giver:
        GIVERS[name] = giver
        return giver

    return keep


def fixed(name: str, *parts: Part) -> None:
    """For a feature that is the same for every character."""
    GIVERS[name] = lambda _: parts


def partly(left_to_gm: str) -> dict[str, Any]:
    return {"judged": "partly", "left_to_gm": left_to_gm}


def passive(name: str, *grants: Grant, **fields: Any) -> Feature:
    return Feature(name=name, cost="passive", aim=SELF, grants=grants, **fields)


def always(name: str, *grants: Grant, **fields: Any) -> None:
    """For a feature that only gives these to every character."""
    fixed(name, passive(name, *grants, **fields))


def on_self(name: str, *outcomes: Outcome, **fields: Any) -> Feature:
    """A Bonus Action, unless its `cost` is given."""
    given: dict[str, Any] = {"cost": "bonus", "aim": SELF} | fields
    return Feature(name=name, outcomes=outcomes, **given)


def upon(moment: Moment, name: str, *outcomes: Outcome, **fields: Any) -> Feature:
    """A feature that its player may choose to use at that moment, on the other party."""
    given: dict[str, Any] = {"cost": "free", "aim": ANY_RANGE, "trigger": Trigger(on=moment)}
    return Feature(name=name, outcomes=outcomes, **(given | fields))


def lasting(until: Until, *grants: Grant, ends: tuple[Break, ...] = (), **fields: Any) -> Lasting:
    duration = Duration(until=until, rounds=fields.pop("rounds", None), ends=ends)
    return Lasting(duration=duration, grants=grants, **fields)


def one_back(pool: str) -> Feature:
    """A Short Rest gives back one use."""
    return upon(
        "short_rest",
        f"{pool}: Short Rest",
        Refill(pool=pool, amount="1"),
        cost="passive",
        aim=SELF,
        needs=(Need(test="lacks_some", of="self", names=(pool,)),),
        text=f"A Short Rest gives back one use of {pool}.",
    )


def attack_is(*kinds: str) -> Need:
    return Need(test="attack", names=kinds)


def is_under(*names: str, unless: bool = False) -> Need:
    """Its user has one of these conditions or effects."""
    return Need(test="condition", of="self", names=names, unless=unless)


def chose(name: str) -> tuple[Need]:
    return (Need(test="choice", names=(name,)),)


OWN_TURN = Need(test="own_turn", of="self")
ANOTHER = Need(test="source", unless=True)
ARMED = Need(test="attack", names=("unarmed",), unless=True)
NOT_HUGE = Need(test="size_at_most", names=("large",))
PRONE = lasting("removed", conditions=("prone",))


def slip_away(*needs: Need) -> tuple[Outcome, ...]:
    """Its user may move half its Speed, and provokes nobody meanwhile."""
    return (Special(hook="slip_away", to="self", needs=needs),)


def for_a_slot(
    making: Making, name: str, pool: str, each_level: bool = False, **fields: Any
) -> Parts:
    """Spends a spell slot to put 1, or 1 for each of its levels, back in a pool."""
    ranks = tuple(f"Level {rank}" for rank in spell_slots(making.class_name, making.level))
    needs = (Need(test="has_chosen_slot", of="self"), *fields.pop("needs", ()))
    trade = Special(hook="trade_slot", text=pool, amount=int(each_level))
    yield on_self(name, trade, cost="free", choices=ranks, needs=needs, **fields)


def other_damage(name: str, blows: Need, *types: str) -> Feature:
    """Sets the type that those blows deal, in place of the weapon's own, until it is set again."""
    own = f"{name}’s damage"
    chosen = (
        Lasting(name=own, grants=(Flag(name=f"deals {one}", needs=(blows,)),), needs=chose(one))
        for one in types
    )
    choices, text = (*types, "as the weapon"), "Sets the type of its damage."
    return on_self(
        f"{name}: damage", End(names=(own,)), *chosen, cost="free", choices=choices, text=text
    )
