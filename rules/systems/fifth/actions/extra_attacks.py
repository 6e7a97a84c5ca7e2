"""The attacks that a weapon adds to a turn: that of a second Light weapon, and Cleave's."""

from collections.abc import Iterable
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.engine.looks import Look
from rules.refusal import RefusedError
from rules.state.footprint import TOUCH, distance
from rules.systems.fifth.granted import feature_named, features_of, flag
from rules.systems.fifth.hooks.masteries import CLEAVING
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.command import FeatureCommand
from rules.systems.fifth.weapons import has_mastery, has_property, without_modifier


class ExtraAttack(FeatureCommand, frozen=True, kw_only=True):
    """One that is no part of the Attack action's count, and that a turn allows once."""

    weapon: str | None = None

    key = "weapon"
    needs_combat = True
    nobody = "Nobody is within reach of this attack."
    title: ClassVar[str]
    """Of its button, with `{}` for the weapon."""

    def keeps_modifier(self, attempt: Attempt) -> bool:
        return False

    def doing(self, attempt: Attempt) -> Doing:
        doing = super().doing(attempt)
        feature = replace(doing.feature, cost="free")
        if not self.keeps_modifier(attempt):
            feature = without_modifier(attempt.actor, feature)
        return replace(doing, feature=feature)

    def _is_paid(self, attempt: Attempt) -> bool:
        return False

    def check_form(self, attempt: Attempt) -> None:
        super().check_form(attempt)
        if not self.takes(feature := self.held(attempt).feature):
            message = f"{feature.name} does not allow that attack."
            raise RefusedError("bad_command", message, self.rule)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if paying.is_noted(attempt.game, self.type):
            message = f"{attempt.name} has already made that attack in this turn."
            attempt.refuse("no_actions", message, self.rule)

    def begin(self, play: Play, attempt: Attempt) -> None:
        paying.note(play, self.type)
        super().begin(play, attempt)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        name, about = super().describe(attempt)
        return self.title.format(name), f"{self.about} {about}"


class OffHand(ExtraAttack, frozen=True, kw_only=True, tag="off_hand"):
    label = "Off hand"
    title = "{} (off hand)"
    look = Look("sword", place="timely")
    about = "After attacking with one Light weapon, attack with another."
    rule = "ATTACK-3"
    order = 2

    @staticmethod
    def takes(feature: Feature) -> bool:
        return has_property(feature, "light")

    def keeps_modifier(self, attempt: Attempt) -> bool:
        return bool(flag(attempt.actor, "two_weapon_fighting"))

    def _leads(self, attempt: Attempt) -> list[Feature]:
        """The other Light weapons with which it has attacked."""
        own = self.held(attempt).feature
        made = (feature_named(attempt.actor, name) for name in paying.attacks_made(attempt.game))
        light = (one.feature for one in made if one and self.takes(one.feature))
        return [one for one in light if one.name != own.name or has_property(own, "paired")]

    def is_bonus(self, attempt: Attempt) -> bool:
        """MASTERY-3."""
        both = (self.held(attempt).feature, *self._leads(attempt))
        return not any(has_mastery(one, "nick") for one in both)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if not self._leads(attempt):
            message = f"{attempt.name} must first attack with another Light weapon."
            attempt.refuse("no_actions", message, self.rule)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        light = [one for one, _ in features_of(attempt.actor) if cls.takes(one)]
        has_two = len(light) > 1 or any(has_property(one, "paired") for one in light)
        return super().variants(attempt) if has_two else ()


class Cleave(ExtraAttack, frozen=True, kw_only=True, tag="cleave"):
    label = "Cleave"
    title = "Cleave ({})"
    look = Look("sword", place="timely")
    about = "After a hit, swing on into a second creature beside the first."
    rule = "MASTERY-1"
    order = 2
    nobody = "Nobody else is beside the creature that you hit, and within your reach."

    @staticmethod
    def takes(feature: Feature) -> bool:
        return has_mastery(feature, "cleave")

    def _hit(self, attempt: Attempt) -> list[str]:
        """Those that the weapon has hit in this turn."""
        start = f"{CLEAVING}{self.held(attempt).feature.name}\n"
        notes = attempt.game.combat.spent.notes if attempt.game.combat else ()
        return [one.removeprefix(start) for one in notes if one.startswith(start)]

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        if not self._hit(attempt):
            attempt.refuse("no_actions", f"{attempt.name} must first hit with it.", self.rule)

    def check(self, attempt: Attempt) -> None:
        super().check(attempt)
        second = attempt.creature(self.aimed(attempt).targets[0])
        firsts = (attempt.game.creatures.get(id) for id in self._hit(attempt) if id != second.id)
        if not any(one and distance(attempt.grid, one, second) <= TOUCH for one in firsts):
            message = "Cleave needs a second creature, within 5 ft of the one that was hit."
            attempt.refuse("invalid_target", message, self.rule)
