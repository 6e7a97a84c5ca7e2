"""What the commands `attack`, `cast` and `use` share: finding a feature, and paying for it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from rules.caching import cached_method, recalled
from rules.combat.reacting import can_react
from rules.engine.action import Targeted, goes_on
from rules.engine.looks import Button
from rules.engine.previews import Aim, AttackOffer, CommandPreview, Findings, Picks
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.grid.board import Square
from rules.grid.grid import Corner
from rules.reading import no_such
from rules.refusal import Refusal, RefusedError
from rules.state.creature import secret_names
from rules.state.sheet import Amount, Label
from rules.systems.fifth.granted import Held, feature_named, features_of, holds
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.terms import CHOSEN, Level, slot_pool
from rules.systems.fifth.resolving import attacks, paying, picking, previews
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.wording import describe

LEGENDARY_PROMPT = "legendary"


class FeatureCommand(Targeted, frozen=True, kw_only=True, dict=True):
    """`target` is short for `targets`, and takes every dart or ray."""

    targets: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    square: Square | None = None
    corner: Corner = "nw"
    level: Level | None = None
    choice: Label = ""
    amount: Amount = 0
    ritual: bool = False
    knock_out: bool = False

    key: ClassVar[str]
    """Its field that names the feature."""
    nobody = "Nobody suitable is within range."

    @staticmethod
    def takes(feature: Feature) -> bool:
        """Whether the feature is offered under this command."""
        raise NotImplementedError

    def held(self, attempt: Attempt) -> Held:
        return self._held_by(attempt.actor)

    @cached_method
    def _held_by(self, actor: Creature) -> Held:
        name = getattr(self, self.key)
        if name is None:
            held = next((one for one in features_of(actor) if self.takes(one.feature)), None)
        else:
            held = feature_named(actor, name)
        if held is None:
            names = [one.feature.name for one in features_of(actor)]
            problem = no_such(self.key, name, names) if name else f"it has no {self.key}"
            raise RefusedError("bad_command", f"{actor.sheet.name} cannot: {problem}.", self.rule)
        return held

    @cached_method
    def doing(self, attempt: Attempt) -> Doing:
        """Yet to be aimed."""
        feature = self.held(attempt).feature
        choice = self.choice or self._ailment(attempt, feature)
        terms = feature.name, self.level, self.ritual, choice, self.amount
        doing = recalled(attempt.actor, _prepared, *terms)
        return replace(doing, knock_out=self.knock_out, forced=attempt.forced)

    def _ailment(self, attempt: Attempt, feature: Feature) -> str:
        """For what ends a chosen condition, the first that its target plainly has."""
        if not feature.choices or not any(
            isinstance(one, End) and CHOSEN in one.names for one in feature.outcomes
        ):
            return ""
        target = attempt.game.creatures.get(self.target or next(iter(self.targets), ""))
        had = target.conditions - secret_names(target) if target else frozenset()
        return next((one for one in feature.choices if one.lower() in had), "")

    @cached_method
    def aimed(self, attempt: Attempt) -> Doing:
        doing = self.doing(attempt)
        return picking.aimed(attempt, doing, self.target, self.targets, self.square, self.corner)

    def lacking(self) -> str | None:
        """Only its feature can tell."""
        return None

    def aimed_at(self, subject: str) -> Self:
        is_aimed = self.target or self.targets or self.square
        return self if is_aimed else replace(self, target=subject)

    def check_form(self, attempt: Attempt) -> None:
        feature = self.doing(attempt).feature
        name, spell, choices = feature.name, feature.spell, self.held(attempt).feature.choices
        problem = None
        if feature.cost == "passive":
            problem = f"{name} works by itself."
        elif feature.trigger and not attempt.forced:
            problem = f"{name} is offered when its moment comes."
        elif self.choice and self.choice.casefold() not in map(str.casefold, choices):
            problem = f"{name} offers {', '.join(choices) or 'no choice'}."
        elif spell and self.level is not None and self.level < spell.level:
            problem = f"{name} needs a slot of level {spell.level} or more."
        elif self.ritual and not (spell and spell.ritual):
            problem = f"{name} is not a ritual."
        if problem:
            raise RefusedError("bad_command", problem, self.rule)

    def check_moment(self, attempt: Attempt) -> None:
        game, feature = attempt.game, self.doing(attempt).feature
        prompt = game.prompt
        is_asked = prompt and prompt.actor == self.actor and prompt.kind == LEGENDARY_PROMPT
        is_extra = feature.cost == "legendary" or paying.owed_for(attempt.actor, feature.name)
        if game.combat and (self.ritual or feature.cost == "long"):
            attempt.refuse(
                "already_active", f"{feature.name} takes too long for a combat.", "SPELL-1"
            )
        if feature.cost == "legendary" and attempt.turn:
            message = "A legendary action follows another creature's turn."
            attempt.refuse("not_your_turn", message, "FEATURE-4")
        if not (
            (is_extra or feature.cost == "reaction")
            and (not game.prompt or (is_asked and is_extra))
        ):
            super().check_moment(attempt)

    def check_state(self, attempt: Attempt) -> None:
        super().check_state(attempt)
        doing, game = self.doing(attempt), attempt.game
        feature = doing.feature
        self._check_allowed(attempt, None)
        if feature.needs:
            own = [one for one in feature.needs if one.of == "self"]
            if not holds(own, case_of(game, doing, None)):
                attempt.refuse(
                    "condition", f"{attempt.name} cannot use {feature.name} now.", self.rule
                )
        if feature.cost == "reaction" and not can_react(attempt.actor):
            attempt.refuse("no_actions", f"{attempt.name} has no Reaction left.", "FEATURE-3")
        for note, words in paying.limits_of(doing, self.spends(attempt)).items():
            if paying.is_noted(game, note):
                attempt.refuse("no_actions", f"{attempt.name} {words} in this turn.", self.rule)

    def check_by_trying(self, attempt: Attempt) -> None:
        """An enemy's aura is secret until it is met."""
        self._check_allowed(attempt, attempt.game)

    def _check_allowed(self, attempt: Attempt, game: Game | None) -> None:
        if deed := paying.forbidden(game, attempt.actor, self._held_by(attempt.actor).feature):
            attempt.refuse("condition", f"{attempt.name} cannot {deed} for now.", self.rule)

    @cached_method
    def _is_paid(self, attempt: Attempt) -> bool:
        feature = self.doing(attempt).feature
        return feature.cost != "legendary" and paying.attack_is_paid(attempt, feature.name)

    def cost(self, attempt: Attempt) -> int:
        takes_one = self.doing(attempt).feature.cost in ("action", "attack", "long")
        return int(takes_one and not self._is_paid(attempt))

    def is_bonus(self, attempt: Attempt) -> bool:
        return self.doing(attempt).feature.cost == "bonus" and not self._is_paid(attempt)

    def can_respond(self, attempt: Attempt) -> bool:
        return self.doing(attempt).feature.cost in ("action", "attack")

    @cached_method
    def spends(self, attempt: Attempt) -> Mapping[str, int]:
        doing = self.doing(attempt)
        spends = paying.spends_of(doing)
        if self.ritual:
            spends.pop(slot_pool(doing.figures.slot), None)
        return spends

    def check(self, attempt: Attempt) -> None:
        picking.check_aim(attempt, self.aimed(attempt))

    def begin(self, play: Play, attempt: Attempt) -> None:
        doing, spends = self.aimed(attempt), self.spends(attempt)
        feature, slot = doing.feature, slot_pool(doing.figures.slot)
        paying.note(play, *paying.limits_of(doing, spends))
        if feature.cost in ("action", "attack") or self._is_paid(attempt):
            paying.count_attack(play, attempt, feature.name)
        elif feature.cost == "reaction" and play.game.combat:
            play.change(self.actor, has_reaction=False)
        declare(play, doing)
        kinds = ("attacks",) * bool(feature.attack) + ("uses_power",) * (self.key != "weapon")
        occasion = Occasion(self.actor, kinds, next(iter(doing.targets), None))
        use = Use(actor=self.actor, doing=doing, slot=slot if slot in spends else None)
        if watchers := play.system.watchers(play.game, occasion):
            play.push(*watchers, Resume(actor=self.actor, use=use))
        else:
            play.push(use)

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        actor, seen = attempt.actor, set()
        for feature, _ in features_of(actor):
            is_chosen = feature.cost != "passive" and not feature.trigger
            if is_chosen and cls.takes(feature) and feature.name not in seen:
                seen.add(feature.name)
                level = min(paying.slot_levels(actor, feature), default=None)
                yield cls(actor=actor.id, level=level, **{cls.key: feature.name})  # type: ignore[arg-type]

    def button(self, attempt: Attempt) -> Button:
        feature = self.doing(attempt).feature
        return Button(f"{self.type} {feature.name}", previews.icon_of(feature))

    def describe(self, attempt: Attempt) -> tuple[str, str]:
        doing = self.doing(attempt)
        name = doing.feature.name
        return name[0].upper() + name[1:], describe(attempt.actor, doing)

    def picks(self, attempt: Attempt) -> Picks:
        return previews.picks_of(attempt, self.doing(attempt))

    def aim_for(self, attempt: Attempt) -> Aim:
        return picking.aim_kind(self.doing(attempt).feature)

    def harms(self, attempt: Attempt) -> bool:
        return previews.is_harmful(self.doing(attempt).feature)

    def choices(self, attempt: Attempt) -> Iterable[tuple[str, Self]]:
        ids = picking.worth_trying(attempt, self.doing(attempt))
        return [(id, replace(self, target=id)) for id in ids]

    def weigh(self, attempt: Attempt, found: Findings) -> None:
        doing = self.doing(attempt)
        if doing.feature.attack:
            target = attempt.creature(self.target)
            found.attacks.append(attacks.offer(attempt.game, doing, target, found.open_statistics))

    def refused_attack(self, refusal: Refusal) -> AttackOffer | None:
        if self.type != "attack" or self.target in (None, self.actor):
            return None
        return AttackOffer(target=str(self.target), weapon=getattr(self, self.key), refusal=refusal)

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        return previews.foresee(attempt, self.aimed(attempt), open_statistics=open_statistics)


def _prepared(
    actor: Creature, name: str, level: int | None, ritual: bool, choice: str, amount: int
) -> Doing:
    """It is the same for the feature's offer, each of its previews, and the command."""
    held = feature_named(actor, name)
    assert held
    level = level or min(paying.slot_levels(actor, held.feature, left=False), default=None)
    return prepare(actor, held, level=None if ritual else level, choice=choice, amount=amount)


class Resume(Step, kw_only=True, tag="resume"):
    """A use that others have interrupted goes on, if it still can."""

    use: Use

    def check(self, attempt: Attempt) -> None:
        attempt.need("act")
        picking.check_aim(attempt, self.use.doing)

    def run(self, play: Play) -> None:
        if goes_on(play, self.actor, self.check, forced=self.use.doing.forced):
            play.push(self.use)
