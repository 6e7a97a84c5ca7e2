"""HERO-1: goes through a build's choices, and gathers the gifts that they bring."""

from collections.abc import Collection, Mapping

from rules.building.asking import Asking, named
from rules.engine.builder import BuildOption
from rules.reading.fields import ReadingError, no_such
from rules.systems.sightline.heroes.build import Build
from rules.systems.sightline.heroes.catalogue import Calling, Gift, callings, findable, gifts
from rules.systems.sightline.heroes.scaling import figures_at, filled

_FIRST_TALENTS = 2
_COMMON = "Any calling"


def _calling(name: str) -> Calling:
    if found := named(name, callings()):
        return callings()[found]
    raise ReadingError(no_such("calling", name, callings()), "build.calling")


class Hero(Asking):
    """A hero whose questions have been put. Choices that cannot stand are its `faults`."""

    origins = ("calling", "background")
    level_word = "rank"

    def __init__(self, build: Build, fill: Collection[str] = ()) -> None:
        super().__init__(build.answers(), build.rank, fill, step="calling")
        self.calling = _calling(build.calling)
        self.figures = figures_at(self.calling, build.rank)
        self.gifts: list[Gift] = [self.calling]
        everyone = callings().values()
        self.ask("calling", "Calling", [BuildOption(c.name, c.hint, c.text) for c in everyone])
        self._choose_background()
        self._choose_gear()
        self._choose_talents()
        self.finds = self._found(build)
        self.note_strays()

    def about(self, gift: Gift) -> str:
        return str(filled(gift.text, self.figures))

    def _take(self, names: tuple[str, ...], among: Mapping[str, Gift]) -> None:
        self.gifts += (among[name] for name in names)

    def _choose_background(self) -> None:
        self.step, among = "background", gifts("backgrounds")
        options = [BuildOption(one.name, one.text) for one in among.values()]
        usual = [self.calling.ready.background]
        self._take(self.ask("background", "Background", options, prefer=usual), among)

    def _choose_gear(self) -> None:
        """The pack is fixed, or changing it and back would refill it."""
        self.step, among = "gear", gifts("gear")
        for slot, names in self.calling.gear.items():
            options = [BuildOption(name, self.about(among[name])) for name in names]
            self._take(self.ask(slot, slot.title(), options, changeable=slot != "pack"), among)

    def _choose_talents(self) -> None:
        self.step, own = "talents", self.calling.talents
        among = {one.name: one for one in (*own, *gifts("talents").values())}
        options = [
            BuildOption(name, self.about(one), group=self.calling.name if one in own else _COMMON)
            for name, one in among.items()
            if one.rank <= self.level
        ]
        newest = (one.name for one in sorted(own, key=lambda one: -one.rank))
        count, usual = _FIRST_TALENTS + self.level - 1, [*self.calling.ready.talents, *newest]
        self._take(self.ask("talents", "Talents", options, count=count, prefer=usual), among)

    def _found(self, build: Build) -> list[Gift]:
        """A second of anything gives nothing more."""
        among, found = findable(), {}
        for given in build.finds:
            if name := named(given, among):
                found[name] = among[name]
            else:
                self.faults.append(("finds", no_such("treasure", given, among)))
        return [one for one in found.values() if one not in self.gifts]
