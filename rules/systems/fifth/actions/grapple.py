"""GRAPPLE-1 and GRAPPLE-2: a grapple or a shove, in place of one attack."""

from collections.abc import Iterable
from typing import Self

from rules.combat.aggression import Aggression
from rules.combat.places import falls_if_pushed, push_away
from rules.engine.effects import afflict, relieve
from rules.engine.looks import Button, Look
from rules.engine.previews import CommandPreview
from rules.state.footprint import RANK, TOUCH, squares
from rules.systems.fifth.granted import flag
from rules.systems.fifth.holds import grapple
from rules.systems.fifth.model.creature import Attempt, Creature, Play
from rules.systems.fifth.model.terms import Ability
from rules.systems.fifth.resolving import paying, saves
from rules.systems.fifth.senses import attack_target

UNARMED = "Unarmed Strike"
SHOVE_FEET = 5
HANDS = 2


def wrestling_dc(creature: Creature) -> int:
    sheet = creature.sheet
    modifier = sheet.modifier("str")
    if flag(creature, "dexterous_attacks"):
        modifier = max(modifier, sheet.modifier("dex"))
    return 8 + modifier + sheet.proficiency_bonus()


class Wrestle(Aggression, frozen=True, kw_only=True):
    harmful = True
    needs = ("attack",)
    nobody = "Nobody within 5 ft is small enough."

    def cost(self, attempt: Attempt) -> int:
        return 0 if paying.attack_is_paid(attempt, UNARMED) else 1

    def check(self, attempt: Attempt) -> None:
        target = attack_target(attempt, self.target, TOUCH, "GRAPPLE-1")
        if RANK[target.sheet.size] > RANK[attempt.actor.sheet.size] + 1:
            message = f"{attempt.call(target)} is more than one size larger than {attempt.name}."
            attempt.refuse("invalid_target", message, self.rule)
        attempt.check_touch(squares(attempt.grid, target), TOUCH)

    def begin(self, play: Play, attempt: Attempt) -> None:
        paying.count_attack(play, attempt, UNARMED)
        relieve(play, self.actor, "stealth")
        super().begin(play, attempt)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        save = f"unless it makes a DC {wrestling_dc(attempt.actor)} Strength or Dexterity save"
        return self.label, f"In place of an attack, {self.about}, {save}."

    def overpowers(self, play: Play) -> bool:
        target = play[str(self.target)]
        abilities: tuple[Ability, ...] = ("str", "dex")
        ability = max(abilities, key=target.sheet.save_bonus)
        return not saves.roll_save(
            play, target.id, ability, wrestling_dc(play[self.actor]), self.actor
        )


class Grab(Wrestle, frozen=True, kw_only=True, tag="grapple"):
    label = "Grapple"
    look = Look("grab", "j", "back", explained=True)
    about = "hold a creature beside you"
    rule = "GRAPPLE-1"
    verb = "grabs at"

    def check(self, attempt: Attempt) -> None:
        super().check(attempt)
        holding = attempt.actor.holding
        if self.target in holding:
            attempt.refuse("already_active", f"{attempt.name} already has hold of them.", self.rule)
        elif len(holding) >= HANDS:
            attempt.refuse("already_active", f"{attempt.name} has no hand left.", self.rule)

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        if self.overpowers(play):
            grapple(play, self.actor, str(self.target), wrestling_dc(attempt.actor))
        return (str(self.target),)


class Shove(Wrestle, frozen=True, kw_only=True, tag="shove"):
    prone: bool = False
    """It knocks the target down, and not away."""

    label = "Shove"
    look = Look("hand", "u", "back", explained=True)
    about = "shove a creature beside you {}"
    rule = "GRAPPLE-2"
    verb = "shoves"

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        return [cls(actor=attempt.actor.id), cls(actor=attempt.actor.id, prone=True)]

    def button(self, attempt: Attempt) -> Button:
        return Button("shove prone", "down", key="shift+t") if self.prone else Button("shove")

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        about = super().describe(attempt)[1].format("Prone" if self.prone else "5 ft away")
        return "Shove down" if self.prone else "Shove away", about

    def resolve(self, play: Play, attempt: Attempt) -> tuple[str, ...]:
        target = str(self.target)
        if self.overpowers(play):
            if self.prone:
                afflict(play, target, "prone")
            else:
                push_away(play, target, self.actor, SHOVE_FEET, self.rule)
        return (target,)

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        pushed = [] if self.prone else [str(self.target)]
        falls = falls_if_pushed(attempt, pushed, SHOVE_FEET, open_statistics=open_statistics)
        return CommandPreview(falls=falls)
