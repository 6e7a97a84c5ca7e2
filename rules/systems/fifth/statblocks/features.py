"""Turns a stat block's entries into features, each marked with how far the table can judge it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.sheet import Casting, Routine
from rules.systems.fifth.model.using import Cost
from rules.systems.fifth.statblocks.block import Entry, Section, StatBlock
from rules.systems.fifth.statblocks.text import spellcasting
from rules.systems.fifth.statblocks.text.asides import PEACEFUL_TRAITS
from rules.systems.fifth.statblocks.text.draft import SELF, Draft, Part
from rules.systems.fifth.statblocks.text.multiattack import read_multiattack
from rules.systems.fifth.statblocks.text.reading import Sentence, read_sentences, sentences_of
from rules.systems.fifth.statblocks.text.requirements import HELD
from rules.systems.fifth.statblocks.text.titles import Title, read_title
from rules.systems.fifth.statblocks.wording import pattern, squashed

NO_BEARING = "It has no bearing on a fight."
_COSTS: dict[Section, Cost] = {
    "trait": "passive",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
}
_LONGEST = 10_000
_ONE_OF = "@ uses one of the following [a-z]+ | .* has a different effect as detailed below .*"


class Repertoire:
    """All that a creature can do. `features[n]` come from entry `n`, with its own first."""

    def __init__(self, block: StatBlock) -> None:
        self.block = block
        self.features: list[list[Feature]] = [[] for _ in block.entries]
        self.multiattack: tuple[Routine, ...] = ()
        self.casting: Casting | None = None
        self.figures: dict[str, int] = {}
        """Fields of the sheet that its traits set."""
        self._known: dict[str, Feature] = {}
        self._taken: set[str] = set()
        self._groups: dict[str, list[str]] = {}
        self._limits: list[tuple[str, Need]] = []
        titles = [read_title(entry.title) for entry in block.entries]
        # Entries that name others are read after them.
        for at in sorted(range(len(titles)), key=lambda at: _rank(block.entries[at], titles[at])):
            self.features[at] = self._read(block.entries[at], titles[at])
        self._share_uses()
        for title, features in zip(titles, self.features, strict=True):
            features[0] = self._limited(features[0], title)

    def _read(self, entry: Entry, title: Title) -> list[Feature]:
        sentences = sentences_of(entry.text, self.block.name)
        said = "".join(each.said for each in sentences)
        plain = Feature(
            name=self._unique(title.name, entry.section),
            kind="trait" if entry.section == "trait" else "action",
            text=entry.text[:_LONGEST],
            cost=_COSTS[entry.section],
            aim=SELF,
            **title.limits,
        )
        self.casting = self.casting or spellcasting.read_casting(said)
        left = [title.left] if title.left else []
        if squashed(title.name) == "multiattack":
            self.multiattack, more = read_multiattack(sentences, self._known, self._groups)
            found = [_marked(replace(plain, cost="passive"), left + more, bool(self.multiattack))]
        elif entry.section == "trait" and pattern(PEACEFUL_TRAITS).fullmatch(squashed(title.name)):
            found = [replace(plain, judged="not", left_to_gm=NO_BEARING)]
        elif pattern(_ONE_OF).fullmatch(said) and title.limits:
            found = [replace(plain, cost="passive")]
            word = title.name.split()[0]
            parts = (
                read_title(each.title).name for each in self.block.entries if each is not entry
            )
            self._groups[plain.name] = [name for name in parts if name.endswith(f" {word}")]
        elif spells := spellcasting.read_spell_list(entry.text):
            found = self._listed(plain, spells, said, left)
        elif sentences and (casts := spellcasting.read_casts(sentences[0].said)):
            draft = self._draft(entry, plain, sentences[1:])
            left += [sentences[0].text] if casts[1] else []
            found = self._cast(replace(plain, **_uses(draft.feature)), casts[0], left + draft.left)
            found += (replace(x, name=self._unique(x.name, plain.name)) for x in draft.companions)
        else:
            found = self._judged(self._draft(entry, plain, sentences), plain, left)
        if entry.section in ("action", "trait") and squashed(title.name) != "multiattack":
            for each in found if entry.section == "action" else found[1:]:
                self._known.setdefault(squashed(each.name), each)
        return found

    def _unique(self, name: str, source: str) -> str:
        tries = (name, f"{name[:38]} ({source[:38]})", *(f"{name[:74]} {n}" for n in range(2, 999)))
        unique = next(each for each in tries if each.casefold() not in self._taken)
        self._taken.add(unique.casefold())
        return unique

    def _draft(self, entry: Entry, plain: Feature, sentences: Sequence[Sentence]) -> Draft:
        fields = {name: getattr(plain, name) for name in ("name", "kind", "text", "cost")}
        limits = read_title(entry.title).limits
        feature = Part(Feature, **fields, **limits, outcomes=[])
        draft = Draft(self.block, entry.section, feature, self._known, feature["outcomes"])
        read_sentences(draft, sentences)
        return draft

    def _judged(self, draft: Draft, plain: Feature, left: list[str]) -> list[Feature]:
        feature: Feature = draft.feature.built()
        if "aim" not in draft.feature:
            feature = replace(feature, aim=SELF)
        self.figures |= draft.figures
        self._limits += [(name, replace(HELD, unless=True)) for name in draft.not_on_the_held]
        empty = Need(test="has_swallowed_fewer", of="self", amount=1)
        self._limits += [(name, empty) for name in draft.not_when_full]
        acts = bool(feature.outcomes or feature.attack or feature.save)
        if acts and not feature.trigger and feature.cost in ("passive", "reaction"):
            return [_marked(plain, [], False)]  # Nothing says when it happens.
        companions = [
            replace(each, name=self._unique(each.name, plain.name)) for each in draft.companions
        ]
        if acts or feature.grants or companions or draft.figures:
            return [_marked(feature, left + draft.left, True), *companions]
        if draft.left or not plain.text:
            return [_marked(plain, [], False)]
        return [replace(plain, judged="not", left_to_gm=NO_BEARING)]

    def _listed(
        self, plain: Feature, spells: spellcasting.Spells, said: str, left: list[str]
    ) -> list[Feature]:
        self.casting = replace(
            spellcasting.read_casting(said) or self.casting or Casting(),
            slots=spells.slots or (self.casting.slots if self.casting else ()),
        )
        if level := pattern(r"(\d{1,2}) [a-z]{2} level spellcaster").search(said):
            self.figures["level"] = min(max(int(level[1]), 1), 20)
        own = [_renamed(each, self._unique(each.name, plain.name)) for each in spells.features]
        self._groups[plain.name] = [each.name for each in own if each.cost == "action"]
        return [_marked(replace(plain, cost="passive"), left + spells.left, bool(own)), *own]

    def _cast(self, plain: Feature, spells: list[Feature], left: list[str]) -> list[Feature]:
        """One spell becomes the entry itself. Several are listed after it, and share its uses."""
        if len(spells) == 1:
            spell = spells[0]
            cost = spell.cost if plain.cost == "passive" else plain.cost
            text = f"{plain.text}\n\n{spell.name}. {spell.text}"[:_LONGEST]
            limits = {
                name: getattr(plain, name)
                for name in ("uses", "refill", "recharge", "pool", "spends")
            }
            cast = replace(
                _renamed(spell, plain.name), kind="action", text=text, cost=cost, **limits
            )
            if spell.judged != "full":
                left = [*left, spell.left_to_gm]
            return [_marked(cast, left, True) if spell.judged != "not" else cast]
        pool = plain.name if plain.own_pool() else ""
        own = [
            replace(_renamed(each, self._unique(each.name, plain.name)), cost=plain.cost, pool=pool)
            for each in spells
        ]
        return [_marked(replace(plain, cost="passive"), left, True), *own]

    def _share_uses(self) -> None:
        """Entries such as a dragon's two breaths spend the uses of the one that introduces them."""
        for features in self.features:
            for parent, names in self._groups.items():
                if features[0].name in names and not features[0].spell:
                    needs = features[0].needs
                    if features[0].name.split()[0] in ("First", "Second", "Third"):
                        spent = names.index(features[0].name)
                        needs += (Need(test="has_spent", of="self", names=(parent,), amount=spent),)
                    features[0] = replace(features[0], pool=parent, needs=needs)

    def _limited(self, feature: Feature, title: Title) -> Feature:
        needs = [need for name, need in self._limits if name == title.name]
        shapes = (
            each[0].choices for each in self.features if squashed(each[0].name) == "shapeshift"
        )
        # Until it has changed shape, nothing says which form it is in.
        if title.forms and (
            others := [f"{f} form" for f in next(shapes, ()) if f not in title.forms]
        ):
            needs.append(Need(test="condition", of="self", names=tuple(others), unless=True))
        return replace(feature, needs=(*feature.needs, *needs)) if needs else feature


def _rank(entry: Entry, title: Title) -> int:
    if squashed(title.name) == "multiattack":
        return 2
    return 0 if entry.section == "action" or "pellcasting" in title.name else 1


def _renamed(spell: Feature, name: str) -> Feature:
    """Some spells name themselves in their outcomes, so the name is changed throughout."""
    if name == spell.name:
        return spell
    stored = json.encode(spell).replace(json.encode(spell.name), json.encode(name))
    return json.decode(stored, type=Feature)


def _uses(feature: Part) -> dict[str, Any]:
    return {name: feature[name] for name in ("uses", "refill") if name in feature}


def _marked(feature: Feature, left: Iterable[str], does_something: bool) -> Feature:
    if not does_something:
        return replace(feature, judged="not")
    rest = " ".join(dict.fromkeys((*filter(None, [feature.left_to_gm]), *left)))[:_LONGEST]
    return replace(feature, judged="partly", left_to_gm=rest) if rest else feature
