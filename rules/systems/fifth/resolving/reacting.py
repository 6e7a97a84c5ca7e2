"""A triggered feature: it happens by itself, by its owner's habit, or once its owner agrees."""

from msgspec.structs import replace

from rules.combat.reacting import Offer, can_react, habit_of
from rules.engine.conditions import can
from rules.engine.pools import left_in, spend
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Reply
from rules.state.sheet import Habit
from rules.systems.fifth.granted import Held
from rules.systems.fifth.habits import keep_habit
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature, Lasting
from rules.systems.fifth.model.grants import ArmourGrant
from rules.systems.fifth.model.outcomes import Alter, Damage
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.resolving import paying
from rules.systems.fifth.resolving.aiming import at_creatures
from rules.systems.fifth.resolving.chances import spread_of
from rules.systems.fifth.resolving.formulas import bound
from rules.systems.fifth.resolving.harm import applies, case_of, part_of
from rules.systems.fifth.resolving.phased import Phased, pending
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.saves import dc_of
from rules.systems.fifth.resolving.strike import Strike
from rules.systems.fifth.resolving.triggers import befalls_the_party
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.wording import describe, occasion
from rules.systems.fifth.resolving.wounds import Wound

_PRICES = {"reaction": "the Reaction", "bonus": "the Bonus Action"}


class Triggered(Offer, kw_only=True, tag="triggered"):
    feature: Feature
    holder: tuple[str, str | None] | None = None
    party: str | None = None
    """The other creature: the attacker, the one that was hit, or the one whose moment it is."""
    levels: tuple[int, ...] = ()
    """The slots that its prompt offers."""
    slotless: bool = False
    """The first of those costs no slot this time."""
    about: str = ""
    spell: str = ""
    """The one that is being cast, where that is what it answers."""

    @property
    def moment(self) -> str:
        assert self.feature.trigger
        return self.feature.trigger.on

    def _doing(self, play: Play, level: int | None = None, choice: str = "") -> Doing | None:
        """None if the effect that held it has ended."""
        owner, effect = play[self.actor], None
        if self.holder:
            effects = (one for one in owner.effects if (one.origin, one.source) == self.holder)
            if (effect := next((one for one in effects if one.features), None)) is None:
                return None
        level = level or next(iter(paying.slot_levels(owner, self.feature)), None)
        return prepare(owner, Held(self.feature, effect), level=level, choice=choice, amount=1)

    def habit(self, play: Play) -> Habit:
        owner, feature = play[self.actor], self.feature
        if feature.cost == "passive":
            return "always"
        if chosen := owner.sheet.habits.get(feature.name):
            return chosen
        if self.moment != "hit" or feature.cost == "reaction":
            return habit_of(owner, owner.sheet.reactions)
        is_plain = not (feature.spell or feature.pool or feature.own_pool() or feature.choices)
        if feature.cost == "free" and is_plain:
            return "always"
        # Unasked, it would spend all that it has on its first hits.
        unplayed: Habit = "ask" if play.game.options.legendary_prompts else "never"
        return habit_of(owner, owner.sheet.reactions, unplayed)

    def is_open(self, play: Play) -> bool:
        game, owner, feature = play.game, play[self.actor], self.feature
        doing, waiting = self._doing(play), pending(play, self.moment)
        if doing is None or (befalls_the_party(feature) and self.party not in game.creatures):
            return False
        if waiting and not self._could_matter(play, doing, waiting):
            return False
        spends = paying.spends_of(doing)
        if any(left_in(owner, pool) < amount for pool, amount in spends.items()):
            return False
        if any(paying.is_noted(game, one) for one in paying.limits_of(doing, spends)):
            return False
        combat = game.combat
        if feature.cost == "bonus" and combat and (combat.turn != owner.id or combat.spent.bonus):
            return False
        if feature.cost in ("reaction", "bonus"):
            is_able = can(owner, "act") and (feature.cost == "bonus" or can_react(owner))
            return is_able and not paying.forbidden(game, owner, feature)
        return True

    def _could_matter(self, play: Play, doing: Doing, waiting: Phased) -> bool:
        """By habit, nothing is spent on a roll that it cannot turn."""
        gap = waiting.gap(play)
        if not gap:
            return gap is None
        most = 0
        for one in self.feature.outcomes:
            if isinstance(one, Lasting):
                most += sum(grant.bonus for grant in one.grants if isinstance(grant, ArmourGrant))
            elif isinstance(one, Alter) and one.how in ("add", "subtract") and one.dice:
                dice = bound(one.dice, play[self.actor].sheet, doing.figures)
                most += max(spread_of((dice,)))
        return not most or most >= gap or self.habit(play) == "ask"

    def prompt(self) -> tuple[str, str | None]:
        return "reaction" if self.feature.cost == "reaction" else "feature", self.party

    def run(self, play: Play) -> None:
        if self.habit(play) == "ask" and (doing := self._doing(play)):
            self.levels = tuple(paying.slot_levels(play[self.actor], self.feature))
            self.slotless = not paying.takes_a_slot(doing.feature)
            self.about = describe(play[self.actor], doing)
            if isinstance(casting := pending(play, self.moment), Use):
                self.spell = casting.doing.feature.name
        super().run(play)

    def question(self, actor: str, subject: str) -> PromptText:
        feature = self.feature
        slot = None
        if self.levels:
            slot = "its free use" if self.slotless else f"a level {self.levels[0]} slot"
        price = " and ".join(filter(None, (_PRICES.get(feature.cost), slot)))
        asked = f"spend {price} on {feature.name}" if price else f"use {feature.name}"
        is_scaled = any(getattr(one, "per_step", "") for one in feature.outcomes)
        first, *others = feature.choices or (feature.name,)
        cause = occasion(feature, actor, subject, self.spell)
        return PromptText(
            title=feature.name,
            text=f"{cause} Does {actor} {asked}? {self.about}".strip(),
            choices=(
                Choice(first, accept=True),
                *(Choice(one, accept=True, choice=f"pick {n}") for n, one in enumerate(others, 1)),
                *(
                    Choice(f"At level {n}", True, f"level {n}")
                    for n in self.levels[1:]
                    if is_scaled
                ),
                Choice("Not now", accept=False),
                Choice("Always", accept=True, choice="always"),
                Choice("Never", accept=False, choice="never"),
            ),
            rule="FEATURE-3",
        )

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        word, _, number = (reply.choice or "").partition(" ")
        keep_habit(play, self.actor, self.feature.name, word)
        if reply.accept and self.is_open(play):
            choice = self.feature.choices[int(number)] if word == "pick" else ""
            self.take(play, int(number) if word == "level" else None, choice)

    def take(self, play: Play, level: int | None = None, choice: str = "") -> None:
        doing = self._doing(play, level, choice)
        assert doing
        doing = self._aimed(play, doing)
        spends = paying.spends_of(doing)
        spend(play, self.actor, spends)
        paying.note(play, *paying.limits_of(doing, spends))
        if self.feature.cost == "bonus":
            play.change_spent(bonus=True)
        elif self.feature.cost == "reaction" and play.game.combat:
            play.change(self.actor, has_reaction=False)
        declare(play, doing)
        waiting = pending(play, self.moment)
        if isinstance(waiting, Strike) and self.moment == "hit" and waiting.source == self.actor:
            _join(play, waiting, doing)
            return
        if isinstance(waiting, Wound) and self.moment == "dropping" and doing.feature.save:
            save = replace(doing.feature.save, dc=dc_of(doing) + waiting.amount)
            doing = replace(doing, feature=replace(doing.feature, save=save))
        slot = slot_pool(doing.figures.slot)
        play.push(Use(actor=self.actor, doing=doing, slot=slot if slot in spends else None))

    def _aimed(self, play: Play, doing: Doing) -> Doing:
        aim, trigger = self.feature.aim, self.feature.trigger
        party = play.game.creatures.get(self.party or "")
        if aim.at == "self" or (aim.at == "emanation" and trigger and trigger.whose == "own"):
            return doing
        if party and aim.at == "emanation":
            return at_creatures(doing, (party.id,))
        if aim.at != "creatures":
            return replace(doing, square=(party or play[self.actor]).at)
        target = party if party and befalls_the_party(self.feature) else play[self.actor]
        return replace(doing, targets=(target.id,))


def _join(play: Play, strike: Strike, doing: Doing) -> None:
    """Its damage is added to the hit's, unless a save decides that. The rest follows the hit."""
    feature, rest = doing.feature, []
    case = case_of(play.game, doing, play.game.creatures.get(strike.actor))
    case.ranged, case.lean, case.critical = strike.ranged, strike.lean, strike.critical
    for one in feature.outcomes:
        is_extra = isinstance(one, Damage) and one.to == "target" and feature.aim.at == "creatures"
        if not (is_extra and (one.when == "always" or not feature.save)):
            rest.append(one)
        elif isinstance(one, Damage) and applies(one, case, hit=True):
            strike.joined += (part_of(case, one),)
    if rest:
        strike.riders += (replace(doing, feature=replace(feature, outcomes=tuple(rest))),)
