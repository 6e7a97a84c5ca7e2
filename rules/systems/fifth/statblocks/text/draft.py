"""A feature while its text is being read, and the list of phrases that are understood."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting
from rules.systems.fifth.model.grants import Grant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.using import Aim, Duration, Moment, Save, Trigger
from rules.systems.fifth.statblocks.block import Section, StatBlock
from rules.systems.fifth.statblocks.wording import pattern

Match = re.Match[str]
Subject = Literal["self", "target"]
SELF = Aim(at="self")


class NotUnderstoodError(Exception):
    """The words fit a phrase, but make no sense where they stand. Nothing has been changed."""


class Part(dict[str, Any]):
    """The fields of a struct that may yet change. They may hold lists and further parts."""

    def __init__(self, struct: type, /, **fields: Any) -> None:
        super().__init__(fields)
        self.struct = struct

    def extend(self, name: str, *values: Any) -> None:
        self[name] = [*self.get(name, ()), *values]

    def built(self) -> Any:
        return self.struct(**{name: _built(value) for name, value in self.items()})


def _built(value: Any) -> Any:
    if isinstance(value, Part):
        return value.built()
    return tuple(map(_built, value)) if isinstance(value, list) else value


@dataclass
class Draft:
    block: StatBlock
    section: Section
    feature: Part
    known: Mapping[str, Feature]
    """The creature's features that this one may name, by their squashed names."""
    outcomes: list[Any] = field(default_factory=list)
    """Where outcomes now go: the feature's own list, a rider's, or a second failure's."""
    when: str = "hit"
    subject: Subject = "self"
    label_needs: tuple[Need, ...] = ()
    """Those that hold until the next label, such as "Failure by 5 or More"."""
    needs: tuple[Need, ...] = ()
    """Those of this sentence."""
    earlier_needs: tuple[Need, ...] = ()
    """Those of the sentence before, for "Otherwise"."""
    save: Part | None = None
    open_effect: Part | None = None
    """The effect that this sentence is describing."""
    last_effect: Part | None = None
    resume: int | None = None
    """Set by a phrase that has read on past its own match: where it stopped."""
    doubted: bool = False
    """Set by a phrase that has understood only the main part of its words."""
    left: list[str] = field(default_factory=list)
    """Sentences, as written, that the table will not carry out."""
    companions: list[Feature] = field(default_factory=list)
    """Further features that the same text gives."""
    figures: dict[str, int] = field(default_factory=dict)
    """Fields of the sheet that the text sets."""
    not_on_the_held: list[str] = field(default_factory=list)
    """Other features that cannot be used on whoever the creature has Grappled."""
    not_when_full: list[str] = field(default_factory=list)
    """Other features that cannot be used while it has swallowed somebody."""

    @property
    def name(self) -> str:
        return str(self.feature["name"])

    @property
    def all_needs(self) -> tuple[Need, ...]:
        return (*self.label_needs, *self.needs)

    def add(self, struct: type, /, **fields: Any) -> Part:
        """An outcome for the sentence's subject, under whatever conditions the text has set."""
        to = "target" if self.feature.get("aim") == SELF else self.subject
        part = Part(struct, **{"when": self.when, "to": to, "needs": self.all_needs, **fields})
        self.outcomes.append(part)
        return part

    def latest(self, struct: type) -> Part:
        for part in reversed(self.outcomes):
            if isinstance(part, Part) and part.struct is struct:
                return part
        raise NotUnderstoodError

    def effect(self, **fields: Any) -> Part:
        """The effect that this sentence is describing. The first call begins it."""
        if self.open_effect is None:
            self.open_effect = self.last_effect = self.add(Lasting, duration=Part(Duration))
        self.open_effect.update(fields)
        return self.open_effect

    def new_effect(self, **fields: Any) -> Part:
        self.open_effect = None
        return self.effect(**fields)

    def earlier_effect(self) -> Part:
        if self.last_effect is None:
            raise NotUnderstoodError
        return self.last_effect

    def grant(self, *grants: Grant) -> None:
        """For as long as the sentence's effect lasts."""
        self.effect().extend("grants", *grants)

    def require(self, *needs: Need) -> None:
        self.feature.extend("needs", *needs)

    def on(self, moment: Moment, aim: Aim = SELF, whose: Any = "own") -> None:
        """The feature happens at that moment, and is not chosen."""
        self.feature.update(trigger=Trigger(on=moment, whose=whose), aim=aim)
        self.subject = "self" if aim == SELF else "target"

    def call_for_save(self, ability: str, dc: int) -> None:
        """The feature's own save; or a rider's, if it has an attack or a save already."""
        save = Part(Save, ability=ability[:3], dc=dc)
        self.subject = "target"
        if "attack" in self.feature or self.save is not None:
            self.outcomes = self.add(FollowUp, save=save, outcomes=[])["outcomes"]
        else:
            self.feature["save"] = save
            self.require(*self.needs)
        self.save, self.when, self.needs, self.open_effect = save, "hit", (), None


Reader = Callable[[Draft, Match], None]
_LEAD = "(?:and|then|but|inaddition|also)*? (?P<who>@|<TARGET>)?? (?:also|then|magically)?"


@dataclass(frozen=True)
class Phrase:
    words: str
    read: Reader

    def match(self, said: str, at: int) -> Match | None:
        return pattern(f"{_LEAD} (?:{self.words})").match(said, at)


class Phrases(list[Phrase]):
    """A module's phrases. Of those that match at one place, the longest is read."""

    def __call__(self, *ways: str) -> Callable[[Reader], Reader]:
        """A decorator for the function that reads these patterns. `@` is the creature itself."""

        def file(read: Reader) -> Reader:
            self.extend(Phrase(words, read) for words in ways)
            return read

        return file


def recurring(name: str, moment: Moment, outcomes: Iterable[Any], **more: Any) -> Feature:
    """A feature for an effect to hold, which befalls its bearer at that moment."""
    trigger = Trigger(on=moment)
    return Feature(
        name=name, cost="passive", trigger=trigger, aim=SELF, outcomes=tuple(outcomes), **more
    )
