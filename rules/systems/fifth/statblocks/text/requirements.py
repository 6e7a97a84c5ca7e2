"""Reads what follows "if", "while" or "that": the requirements of an action or a rider."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.statblocks.text.draft import Match
from rules.systems.fifth.statblocks.wording import all_of, pattern

Needs = tuple[Need, ...]
HELD = Need(test="from_me", names=("grappled",))
ABLE = Need(test="condition", of="self", names=("incapacitated",), unless=True)


def any_of(*needs: Need) -> Need:
    return needs[0] if len(needs) == 1 else Need(test="any", either=needs)


def opposite(needs: Needs) -> Needs:
    return (any_of(*(replace(need, unless=not need.unless) for need in needs)),)


def of_type(text: str, *, unless: bool = False) -> Need:
    names = pattern("<TYPE>|elf|demon|devil").findall(text)
    return Need(test="type", names=tuple(names), unless=unless)


def _always(*needs: Need) -> Callable[[Match], Needs]:
    return lambda _: needs


def _size(found: Match) -> Needs:
    return (Need(test="size_at_most", names=(found["size"],)),)


def _condition(found: Match) -> Needs:
    return (Need(test="condition", names=all_of("CONDITION", found[0])),)


def _from_me(found: Match) -> Needs:
    return (Need(test="from_me", names=all_of("CONDITION", found[0])),)


_KINDS = "(?:(?:an?|or)*(?:<TYPE>|elf|demon|devil))+"
_IS = "(?:<TARGET>|that)? (?:is|'s)"
_TESTS: tuple[tuple[str, Callable[[Match], Needs]], ...] = (
    (f"(?:{_IS})? (?:an?)? <size:SIZE> or smaller (?:creature|target)?", _size),
    (f"{_IS} a creature or a flammable object (?:that isn't <ANY> carried)?", _always()),
    (f"{_IS} a creature", _always()),
    (
        f"(?:{_IS} anon|that isn't|other than) {_KINDS} (?:creature)?",
        lambda m: (of_type(m[0], unless=True),),
    ),
    (f"{_IS} {_KINDS}", lambda m: (of_type(m[0]),)),
    (
        "@? moved <feet:N>\\+ feet straight toward <TARGET> immediately <ANY> hit",
        lambda m: (Need(test="charged", amount=int(m["feet"])),),
    ),
    (
        "(?:@|the attack roll) had advantage (?:on the attack roll)?",
        _always(Need(test="advantage")),
    ),
    (
        "@ is bloodied|@ has half of its hit points or fewer",
        _always(Need(test="bloodied", of="self")),
    ),
    (f"{_IS} (?:already)? bloodied", _always(Need(test="bloodied"))),
    ("(?:<TARGET>|that) doesn't have all its hit points", _always(Need(test="hurt"))),
    (
        "(?:<TARGET>|that) has (?:(?P<most><N>) hit points or fewer|0 hit points)",
        lambda m: (Need(test="health_at_most", amount=int(m["most"] or 0)),),
    ),
    (
        "<TARGET> is reduced to 0 hit points by this attack"
        "|(?:this|the <DAMAGE>) damage reduces <TARGET> to 0 hit points",
        _always(Need(test="health_at_most", amount=0)),
    ),
    (f"(?:{_IS})? <CONDITIONS> by @", _from_me),
    ("(?:that is willing or)? that has the <CONDITIONS> condition", _condition),
    (
        "(?:that|and) can see @ (?:'s true form)?|(?:and)? aware of it",
        _always(Need(test="seen", of="self")),
    ),
    ("that can hear it", _always(Need(test="condition", names=("deafened",), unless=True))),
    (f"isn't {_KINDS}", lambda m: (of_type(m[0], unless=True),)),
    ("during the first round of each combat", _always(Need(test="first_round"))),
    ("(?:while)? (?:@is|itis)? underwater", _always(Need(test="in_water", of="self"))),
    ("in sunlight", _always(Need(test="sunlit", of="self"))),
    ("in dim light or darkness", _always(Need(test="brightly_lit", of="self", unless=True))),
    ("in bright light", _always(Need(test="brightly_lit", of="self"))),
    ("(?:itis)? bloodied", _always(Need(test="bloodied", of="self"))),
    (
        "used with two hands (?:to make a melee attack)?",
        _always(Need(test="choice", names=("Two hands",))),
    ),
)


def read_needs(said: str, at: int = 0) -> tuple[Needs, int]:
    """As many requirements as follow one another from `at`, and where they end."""
    needs: Needs = ()
    while True:
        for words, make in _TESTS:
            if found := pattern(f"(?:and)?? (?:{words})").match(said, at):
                needs, at = (*needs, *make(found)), found.end()
                break
        else:
            return needs, at
