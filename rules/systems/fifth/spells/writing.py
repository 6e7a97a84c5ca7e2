"""The short words in which the table of spells is written. Each gives a part of a `Feature`."""

from typing import Any, Literal

from rules.systems.fifth.model.feature import Feature, Lasting, Outcome, Repeat, Zone
from rules.systems.fifth.model.grants import (
    ForbidGrant,
    Grant,
    ResistanceGrant,
    RollGrant,
    RollKind,
    SpeedGrant,
)
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Heal, Special
from rules.systems.fifth.model.terms import Ability
from rules.systems.fifth.model.using import (
    Aim,
    Attack,
    Break,
    Cost,
    Duration,
    Moment,
    Save,
    Shape,
    Trigger,
    Until,
)

AS_LISTED = -1
"""As an aim's range: that which the SRD lists for the spell."""
FAR = 5000
"""In feet: anywhere on a scene."""
ANY_NUMBER = 100

Part = Outcome | Attack | Save | Trigger | Need


def spell(aim: Aim, *parts: Part, left: str = "", **fields: Any) -> Feature:
    """A judged spell. With `left`, which says what the GM must do, it is only partly judged."""
    kinds: dict[type, str] = {Attack: "attack", Save: "save", Trigger: "trigger"}
    rolls: dict[str, Any] = {kinds[type(part)]: part for part in parts if type(part) in kinds}
    return Feature(
        name=fields.pop("name", ""),
        aim=aim,
        needs=tuple(part for part in parts if isinstance(part, Need)),
        outcomes=tuple(p for p in parts if not isinstance(p, Attack | Save | Trigger | Need)),
        judged="partly" if left else "full",
        left_to_gm=left,
        **rolls | fields,
    )


def by_gm(aim: Aim, left: str, *outcomes: Outcome) -> Feature:
    """A spell that is only cast and marked."""
    return Feature(name="", aim=aim, outcomes=outcomes, judged="not", left_to_gm=left)


def again(name: str, cost: Cost, aim: Aim, *parts: Part, **fields: Any) -> Feature:
    """What a spell lets its bearer do while it lasts."""
    return spell(aim, *parts, name=name, kind="spell", cost=cost, magical=True, **fields)


def whenever(name: str, moment: Moment, aim: Aim, *parts: Part, **fields: Any) -> Feature:
    """What happens by itself to a spell's bearer, or to the other party."""
    return again(name, "passive", aim, Trigger(on=moment), *parts, **fields)


# Aims

SELF = Aim(at="self", range=0)
POINT = Aim(at="point", range=AS_LISTED)
OTHER_PARTY = Aim(range=FAR)


def creatures(count: int = 1, more: int = 0, feet: int = AS_LISTED, **fields: Any) -> Aim:
    """`more` for each level of the slot above the spell's."""
    return Aim(range=feet, count=0 if count == 1 and not more else count, per_step=more, **fields)


def seen(count: int = 1, more: int = 0, feet: int = AS_LISTED, **fields: Any) -> Aim:
    return creatures(count, more, feet, sight=True, **fields)


def area(shape: Shape, size: int, feet: int = AS_LISTED, **fields: Any) -> Aim:
    return Aim(at=shape, size=size, range=feet, **fields)


def point(feet: int = AS_LISTED, *, sight: bool = True) -> Aim:
    return Aim(at="point", range=feet, sight=sight)


ONE, SEEN = creatures(), seen()

# Rolls

MELEE, RANGED = Attack(kind="melee"), Attack(kind="ranged")


def save(ability: Ability, **fields: Any) -> Save:
    return Save(ability=ability, **fields)


def half(ability: Ability, **fields: Any) -> Save:
    """A save for half of the damage."""
    return Save(ability=ability, half=True, **fields)


def need(test: str, *names: str, **fields: Any) -> Need:
    return Need(test=test, names=names, **fields)


def of_type(*types: str, unless: bool = False) -> Need:
    return need("type", *types, unless=unless)


def chose(*choices: str) -> tuple[Need]:
    return (need("choice", *choices),)


# Outcomes


def harm(dice: str, type: str, more: str = "", **fields: Any) -> Damage:
    """`more` for each step."""
    return Damage(dice=dice, type=type, per_step=more, **fields)


def heal(dice: str, more: str = "", **fields: Any) -> Heal:
    return Heal(dice=dice, per_step=more, **fields)


def hook(name: str, **fields: Any) -> Special:
    """The code is in `hooks/spell_*.py`."""
    return Special(hook=name, **fields)


def once(name: str, **fields: Any) -> Special:
    """A hook that runs once, whoever is in the area."""
    return hook(name, to="self", when="always", **fields)


def lasting(
    *parts: str | Grant | Feature | Repeat,
    until: Until | None = None,
    rounds: int | None = None,
    ends: tuple[Break, ...] = (),
    outlasts: bool = False,
    **fields: Any,
) -> Lasting:
    """Conditions, grants and features: for the spell's duration, unless another is given."""
    has_own = until or rounds or ends or outlasts
    own = Duration(until=until or "removed", rounds=rounds, ends=ends, outlasts=outlasts)
    return Lasting(
        conditions=tuple(part for part in parts if isinstance(part, str)),
        grants=tuple(part for part in parts if not isinstance(part, str | Feature | Repeat)),
        features=tuple(part for part in parts if isinstance(part, Feature)),
        repeat=next((part for part in parts if isinstance(part, Repeat)), None),
        duration=own if has_own else None,
        **fields,
    )


def caster_gets(*parts: str | Grant | Feature | Repeat, **fields: Any) -> Lasting:
    fields.setdefault("when", "always")
    return lasting(*parts, to="self", **fields)


def zone(colour: str, *parts: Outcome | Save | Need, **fields: Any) -> Zone:
    """The spell's area stays. `at` says when the save and the outcomes befall a creature."""
    return Zone(
        colour=_COLOURS[colour],
        when="always",
        save=next((part for part in parts if isinstance(part, Save)), None),
        catches=tuple(part for part in parts if isinstance(part, Need)),
        outcomes=tuple(part for part in parts if not isinstance(part, Save | Need)),
        **fields,
    )


def hazard(colour: str, roll: Save, *outcomes: Outcome, **fields: Any) -> tuple[Part, ...]:
    """A save for those in the area as it appears, and for any who enter it or end a turn there."""
    later = {"at": ("reaches", "enters", "turn_end")} | fields
    return roll, *outcomes, zone(colour, roll, *outcomes, **later)


def glow(feet: int, **fields: Any) -> Special:
    """Light, bright and dim together, that goes with the target."""
    return hook("glow", amount=feet, **fields)


def mover(name: str, cost: Cost, feet: int, *, rams: bool = False) -> Feature:
    """Moves the spell's zone up to so far toward a point. One that `rams` stops at a creature."""
    moves = hook("move_zone", amount=feet, text="rams" if rams else "")
    return again(name, cost, point(FAR, sight=False), moves, once_a_turn=True)


_COLOURS = {
    "magic": "#b79cff",
    "fire": "#ff8a4c",
    "frost": "#8fd3ff",
    "growth": "#7fce6b",
    "light": "#ffe08a",
    "mist": "#d5dae3",
    "poison": "#c6d64a",
    "earth": "#c9a06b",
}
MARK = Lasting()
"""On its target, an effect that only has the spell's name and duration."""
OUTLINE = zone("magic")
"""On the board, a zone that only has the spell's name and duration."""
PRONE = lasting("prone", until="removed", outlasts=True)
SAVE_ENDS = Repeat()
BREAK_FREE = Repeat(at=("action",), check="athletics")

# Grants


def adds(amount: str, on: RollKind, *only: str, **fields: Any) -> RollGrant:
    return RollGrant(on=on, amount=amount, only=only, **fields)


def _edge(edge: Literal["advantage", "disadvantage"], on: RollKind, **fields: Any) -> RollGrant:
    return RollGrant(on=on, edge=edge, **fields)


def advantage(on: RollKind, *only: str, **fields: Any) -> RollGrant:
    return _edge("advantage", on, only=only, **fields)


def disadvantage(on: RollKind, *only: str, **fields: Any) -> RollGrant:
    return _edge("disadvantage", on, only=only, **fields)


def resists(*types: str, **fields: Any) -> ResistanceGrant:
    return ResistanceGrant(types=types, **fields)


def cannot(*what: str) -> ForbidGrant:
    return ForbidGrant(what=what)


EXPOSED = advantage("attack", against=True)
ELUSIVE = disadvantage("attack", against=True)
ROOTED = SpeedGrant(percent=0)
IDLE = cannot("take an action", "take a Bonus Action")
