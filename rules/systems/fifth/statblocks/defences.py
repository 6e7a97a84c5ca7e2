"""Resistances and Immunities that have a proviso, such as "from nonmagical attacks"."""

from collections.abc import Iterator, Mapping

from rules.state.sheet import Resistance
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import ResistanceGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.terms import CONDITIONS, DAMAGE_TYPES
from rules.systems.fifth.statblocks.text.draft import SELF
from rules.systems.fifth.statblocks.wording import all_of, pattern, squashed

_NONMAGICAL = """(?P<types>(?:(?:and)? <DAMAGE>)+) (?:damage)? from nonmagical (?:attacks|weapons)
    (?P<metal>.*?(?:silver|adamantine).*)?"""
_NEEDS = (Need(test="attack", names=("melee", "ranged")), Need(test="magical", unless=True))
_METAL = "It is applied to silvered and adamantine weapons too, unless they are marked magical."


def other_defences(defences: Mapping[Resistance, tuple[str, ...]]) -> Iterator[Feature]:
    """One trait for all of them, if there are any."""
    said, left, grants = [], [], []
    for how, phrases in defences.items():
        for phrase in (each for each in phrases if each not in (*DAMAGE_TYPES, *CONDITIONS)):
            said.append(f"{how.title()} to: {phrase}.")
            if found := pattern(_NONMAGICAL).fullmatch(squashed(phrase)):
                types = all_of("DAMAGE", found["types"])
                grants.append(ResistanceGrant(types=types, how=how, needs=_NEEDS))
            if not found or found["metal"]:
                left.append(_METAL if found else said[-1])
    if said:
        yield Feature(
            name="Other defences",
            kind="trait",
            cost="passive",
            aim=SELF,
            text=" ".join(said),
            grants=tuple(grants),
            judged="not" if not grants else "partly" if left else "full",
            left_to_gm=" ".join(dict.fromkeys(left)) if grants else "",
        )
