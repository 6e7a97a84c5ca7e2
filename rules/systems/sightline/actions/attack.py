"""ATTACK-1: one attack with a melee or a ranged weapon."""

from collections.abc import Iterable
from typing import Self

from rules.combat.attack_roll import offer_attack
from rules.engine.action import Targeted
from rules.engine.looks import Button, Look
from rules.engine.previews import AttackOffer, CommandPreview
from rules.refusal import Refusal, RefusedError
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Play
from rules.systems.sightline.strike import Cause, check_strike, declare_strike, swing
from rules.systems.sightline.weapons import damage_of, pick_weapon, ranges


def _cause(attempt: Attempt) -> Cause:
    return "overwatch" if attempt.responding else "action"


class Attack(Targeted, frozen=True, kw_only=True, tag="attack"):
    weapon: str | None = None

    label = "Attack"
    look = Look("sword", "a", numbered=True)
    harmful = True
    rule = "ATTACK-1"
    order = 1
    nobody = "Nobody is in sight and within reach of this weapon."

    def _weapon(self, attempt: Attempt) -> Weapon:
        return pick_weapon(attempt, self.weapon, None, self.rule)

    def check_form(self, attempt: Attempt) -> None:
        if (weapon := self._weapon(attempt)).kind == "splash":
            raise RefusedError("bad_command", f"{weapon.name} is thrown at a square.", "SPLASH-1")

    def check(self, attempt: Attempt) -> None:
        check_strike(attempt, self._weapon(attempt), self.target)

    def begin(self, play: Play, attempt: Attempt) -> None:
        target, weapon = attempt.creature(self.target).id, self._weapon(attempt)
        declare_strike(play, self.actor, target, weapon, _cause(attempt), forced=attempt.forced)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        weapons = (one for one in attempt.actor.sheet.weapons if one.kind != "splash")
        return [cls(actor=attempt.actor.id, weapon=weapon.name) for weapon in weapons]

    def button(self, attempt: Attempt) -> Button:
        shoots = self._weapon(attempt).kind == "ranged"
        return Button(f"attack {self.weapon}", "bow" if shoots else None)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        weapon = self._weapon(attempt)
        near, far = ranges(attempt.options, weapon)
        reach = f"Strike within {near} ft"
        if weapon.kind == "ranged":
            reach = f"Shoot up to {near} ft, or {far} ft with Disadvantage"
        about = f"{reach}: {weapon.bonus:+} to hit, {damage_of(weapon)}."
        return weapon.name[0].upper() + weapon.name[1:], about

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        weapon, target = self._weapon(attempt), attempt.creature(self.target)
        blow, effects = swing(attempt.game, attempt.actor, target, weapon, _cause(attempt))
        offer = offer_attack(
            attempt.game, blow, effects, weapon.name, open_statistics=open_statistics
        )
        return CommandPreview(attack=offer)

    def refused_attack(self, refusal: Refusal) -> AttackOffer | None:
        if self.target is None or self.target == self.actor:
            return None
        return AttackOffer(target=self.target, weapon=self.weapon or "", refusal=refusal)
