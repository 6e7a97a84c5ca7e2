"""SIGHT-5: an attack on a cell, in the hope that somebody is there."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from rules.engine.action import refusal_of
from rules.engine.conditions import can
from rules.engine.effects import relieve
from rules.engine.looks import Button, Look
from rules.engine.previews import Aim, CommandPreview
from rules.events import Declared
from rules.state.footprint import distance_to, squares
from rules.state.order import in_initiative_order
from rules.systems.fifth.actions.attack import MakeAttack
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.attacks import farthest


class AttackUnseen(MakeAttack, frozen=True, kw_only=True, tag="attack_unseen"):
    label = "Attack the unseen"
    look = Look("target", place="back", explained=True)
    about = "Attack a cell where you think that somebody is. If nobody is there, you miss."
    rule = "SIGHT-5"
    order = 60

    def lacking(self) -> str | None:
        return "square" if self.square is None else None

    def aim_for(self, attempt: Attempt) -> Aim:
        return "square"

    def can_respond(self, attempt: Attempt) -> bool:
        return False

    def check(self, attempt: Attempt) -> None:
        square, feet = attempt.aim(self.square, None), farthest(self.doing(attempt).feature)
        if (away := distance_to(attempt.grid, attempt.actor, square)) > feet:
            message = f"That cell is {away} ft away; this reaches {feet} ft."
            attempt.refuse("out_of_range", message, "ATTACK-2")

    def begin(self, play: Play, attempt: Attempt) -> None:
        truth, name = Attempt(play.game, attempt.actor), self.doing(attempt).feature.name
        for one in in_initiative_order(play.game, play.game.creatures.values()):
            is_there = self.square in squares(truth.grid, one) and can(one, "take up space")
            attack = MakeAttack(
                actor=self.actor, weapon=name, target=one.id, knock_out=self.knock_out
            )
            if is_there and not one.hidden and not refusal_of(attack.check, truth):
                attack.begin(play, truth)
                return
        paying.count_attack(play, attempt, name)
        relieve(play, self.actor, "stealth")
        verb = "attacks, and finds nobody there"
        play.tell(
            Declared(actor=self.actor, action="attack", verb=verb, using=name, rule=self.rule)
        )

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        """One for its first melee attack, and one for its first ranged one."""
        firsts: dict[bool, Self] = {}
        for one in super().variants(attempt) if attempt.game.combat else ():
            attack = one.held(attempt).feature.attack
            firsts.setdefault(bool(attack and attack.kind == "ranged"), one)
        return firsts.values()

    def button(self, attempt: Attempt) -> Button:
        return replace(super().button(attempt), icon=None)

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        return f"{self.label} ({self.held(attempt).feature.name})", self.about

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        return CommandPreview()
