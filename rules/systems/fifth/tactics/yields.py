"""What a feature's outcomes come to on average, read from their data."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.systems.fifth.model import grants as given
from rules.systems.fifth.model import outcomes as does
from rules.systems.fifth.model.creature import Figures
from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting, Outcome, Zone
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.resolving.chances import mean
from rules.systems.fifth.resolving.formulas import bound, scaled
from rules.tactics.outcomes import USUAL_CHANCE, turns_of

_SHARES = {
    "paralyzed": -1.4, "unconscious": -1.3, "petrified": -1, "stunned": -1.2, "incapacitated": -1,
    "restrained": -0.6, "blinded": -0.6, "frightened": -0.4, "charmed": -0.3, "poisoned": -0.3,
    "prone": -0.2, "grappled": -0.15, "exhaustion": -0.15, "invisible": 0.5, "dodging": 0.3,
}  # fmt: skip
"""What each condition adds to a creature's turn, or takes from it."""
_BANS = {"take an action": 0.9, "attack": 0.8, "cast": 0.2, "react": 0.05}
_ROLLS = {"attack": 1, "d20": 1.3, "save": 0.25, "damage": 1}
_SOMETIMES = 0.4
"""The weight of what applies only if its requirements hold."""
_ZONE_TURNS = 1.3


@dataclass
class Yield:
    damage: float = 0
    healing: float = 0
    share: float = 0
    """Added to the target's turns or, below 0, taken from them."""
    own_share: float = 0
    """The same, for the user."""
    later: float = 0
    """The damage that what it summons, or lets its user do, will deal."""
    temporary: float = 0
    more: float = 0
    """The share of a turn that it adds at once."""
    teleports: bool = False
    gives: set[str] = field(default_factory=set)


class Reckoning:
    def __init__(self, sheet: Sheet, feature: Feature, figures: Figures) -> None:
        self.sheet, self.feature, self.figures = sheet, feature, figures
        self.total = Yield()
        self._add_all(feature.outcomes, 1)

    def _mean(self, dice: str, per_step: str = "") -> float:
        text = scaled(dice, per_step, self.figures.steps)
        return mean(bound(text, self.sheet, self.figures)) if text else 0

    def _add_all(self, outcomes: Iterable[Outcome], weight: float) -> None:
        for outcome in outcomes:
            if outcome.when != "miss" and (part := weight * self._likelihood(outcome)):
                self._add(outcome, part)

    def _likelihood(self, outcome: Outcome) -> float:
        weight, choice = 1.0, self.figures.choice.casefold()
        for need in outcome.needs:
            if need.test == "choice":
                weight *= (choice in map(str.casefold, need.names)) != need.unless
            else:
                weight *= (
                    1 - _SOMETIMES if need.unless or need.test == "size_at_most" else _SOMETIMES
                )
        return weight

    def _add(self, outcome: Outcome, weight: float) -> None:
        total = self.total
        match outcome:
            case does.Damage() if outcome.to == "target":
                total.damage += weight * self._mean(outcome.dice, outcome.per_step)
            case does.Heal() if outcome.temporary:
                total.temporary += weight * self._mean(outcome.dice, outcome.per_step)
            case does.Heal() if outcome.to == "target" or self.feature.aim.at == "self":
                total.healing += (
                    weight * (not outcome.revives) * self._mean(outcome.dice, outcome.per_step)
                )
            case does.Kill():
                total.share -= 2 * weight
            case does.Grapple():
                total.share += weight * sum(
                    _SHARES.get(x, 0) for x in ("grappled", *outcome.conditions)
                )
            case does.Push():
                total.share -= 0.05 * weight
            case does.Teleport():
                total.teleports = True
            case does.Summon():
                total.later += weight * outcome.count * 5 * turns_of(self.feature.rounds)
            case does.Extra():
                total.more += weight * (
                    outcome.actions + 0.7 * outcome.attacks / self.sheet.attacks
                )
            case FollowUp():
                self._add_all(outcome.outcomes, weight * (0.6 if outcome.save else 1))
            case Zone():
                self._add_all((*outcome.outcomes, *outcome.within), weight * _ZONE_TURNS * 0.6)
            case Lasting():
                self._add_lasting(outcome, weight)

    def _add_lasting(self, lasting: Lasting, weight: float) -> None:
        total, duration = self.total, lasting.duration
        names = [
            self.figures.choice.lower() if one == CHOSEN else one for one in lasting.conditions
        ]
        turns = turns_of((duration and duration.rounds) or self.feature.rounds)
        if (duration and duration.until not in ("removed", "rest", "long_rest")) or names == [
            "prone"
        ]:
            turns = 1
        elif lasting.repeat or (duration and duration.ends):
            turns = min(turns, 1.6)
        share = max(sum(_SHARES.get(name, 0) for name in names), -1.5)
        share += sum(self._share(one) * (_SOMETIMES if one.needs else 1) for one in lasting.grants)
        for feature in lasting.features:
            dealt = Reckoning(self.sheet, feature, self.figures).total.damage * turns * weight
            if feature.trigger and feature.aim.at == "self" and lasting.to == "target":
                total.damage += dealt * 0.6
            elif feature.cost in ("bonus", "free", "passive"):
                total.later += dealt * USUAL_CHANCE * 0.6
        if lasting.to == "self":
            total.own_share += share * turns * weight
        else:
            total.share += share * turns * weight
        if lasting.to == "target" or self.feature.aim.at == "self":
            total.gives.update(names or [lasting.name or self.feature.name])

    def _share(self, grant: given.Grant) -> float:
        match grant:
            case given.RollGrant():
                lean = {"advantage": 0.3, "disadvantage": -0.3, None: 0}[grant.edge]
                share = lean + 0.08 * self._mean(grant.amount) - 0.5 * grant.fails
                return share * _ROLLS.get(grant.on, 0) * (-0.8 if grant.against else 1)
            case given.ArmourGrant():
                raised = self._mean(grant.at_least) - self.sheet.ac if grant.at_least else 0
                return 0.04 * (grant.bonus + max(raised, 0))
            case given.DamageGrant():
                return 0.09 * self._mean(grant.dice) / (_SOMETIMES if grant.needs else 1)
            case given.ResistanceGrant():
                broad = not grant.types or "slashing" in grant.types
                return (0.3 if broad else 0.01) * (-1 if grant.how == "vulnerable" else 1)
            case given.SpeedGrant():
                return min(0.003 * grant.feet + 0.003 * (grant.percent - 100), 0)
            case given.ForbidGrant():
                return -min(sum(_BANS.get(what, 0) for what in grant.what), 1)
        return 0
