"""ATTACK-4: threats, and the opportunity and Brace attacks that come of them."""

from typing import Literal

from rules.combat.attack_roll import offer_attack
from rules.combat.reacting import Offer, can_react, spend_reaction
from rules.engine.action import refusal_of
from rules.engine.marks import unmark
from rules.engine.previews import Choice, Findings, PromptText
from rules.grid.grid import CELL_FEET
from rules.grid.legs import steps_between
from rules.state.footprint import LONGEST_SIDE, distance
from rules.systems.sightline.knacks.numbers import regain_reaction
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt, Creature, Game, Play
from rules.systems.sightline.strike import check_strike, declare_strike, swing


def longest_reach(creature: Creature) -> int:
    return max((one.reach for one in creature.sheet.weapons if one.kind == "melee"), default=0)


def threat(game: Game, reactor: Creature, mover: Creature) -> Weapon | None:
    """The weapon with which `reactor` could react against `mover` now."""
    if CELL_FEET * (steps_between(reactor.at, mover.at) - LONGEST_SIDE) > longest_reach(reactor):
        return None
    if not (game.combat and can_react(reactor) and mover.health):
        return None
    away = distance(game.grid, reactor, mover)
    for weapon in reactor.sheet.weapons:
        if weapon.kind == "melee" and weapon.reach >= away:
            attempt = Attempt(game, reactor, responding=True)
            if not refusal_of(check_strike, attempt, weapon, mover.id):
                return weapon
    return None


class ReactionAttack(Offer, kw_only=True, tag="riposte"):
    """The actor may strike at `mover`, for its reaction."""

    mover: str
    kind: Literal["opportunity", "brace"]

    def _weapon(self, play: Play) -> Weapon | None:
        reactor, mover = play[self.actor], play.game.creatures.get(self.mover)
        if mover is None or (self.kind == "brace" and "braced" not in reactor.conditions):
            return None
        return threat(play.game, reactor, mover)

    def is_open(self, play: Play) -> bool:
        return self._weapon(play) is not None

    def prompt(self) -> tuple[str, str]:
        return self.kind, self.mover

    def question(self, actor: str, subject: str) -> PromptText:
        them, spend = subject[:1].upper() + subject[1:], f"Does {actor} spend the reaction"
        choices = Choice("Strike", accept=True), Choice("Hold back", accept=False)
        if self.kind == "brace":
            text = f"{them} charges into reach. {spend} to strike first?"
            return PromptText(title="Braced", text=text, choices=choices, rule="CHARGE-9")
        text = f"{them} is slipping past. {spend} to strike?"
        return PromptText(title="Opportunity attack", text=text, choices=choices, rule="ATTACK-4")

    def explore(self, attempt: Attempt, found: Findings) -> None:
        game, mover = attempt.game, attempt.game.creatures.get(self.mover)
        if mover and (weapon := threat(game, attempt.actor, mover)):
            blow, own = swing(game, attempt.actor, mover, weapon, self.kind)
            found.attacks.append(
                offer_attack(game, blow, own, weapon.name, open_statistics=found.open_statistics)
            )

    def take(self, play: Play) -> None:
        weapon = self._weapon(play)
        assert weapon
        rule = "CHARGE-9" if self.kind == "brace" else "ATTACK-4"
        spend_reaction(play, self.actor, self.kind, self.mover, rule)
        regain_reaction(play, self.actor)
        if self.kind == "brace":
            unmark(play, self.actor, "braced")
        declare_strike(play, self.actor, self.mover, weapon, self.kind)
