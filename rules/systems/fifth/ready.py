"""A readied action being set off."""

from collections.abc import Mapping

from rules.combat.call_trigger import CallTrigger
from rules.combat.reacting import Offer, habit_of
from rules.combat.watching import judged_response, make_response, roused, sets_off
from rules.engine.action import parse_action, refusal_of
from rules.engine.conditions import Condition
from rules.engine.pools import left_in, set_pool
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Step
from rules.engine.system import Occasion
from rules.refusal import Refusal
from rules.state.sheet import Habit
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.resolving.lasting import concentration_of, stop_concentrating

HABIT = "Ready"
"""Its name among a sheet's `habits`."""
HELD_SPELL = "a readied spell"
"""What the caster concentrates on. It is not named, since enemies see it."""
_WAITED_OUT = ("attacks", "uses_power")


class Readied(Condition):
    name, label, rule = "readied", "ready", "WATCH-1"
    words = "has an action ready", "no longer has an action ready"
    stands_alone = False
    needs = "act"
    clears: Mapping[str, object] = {"watch": None}
    ends = ("turn", "combat")

    def lasts(self, options: Options, creature: Creature) -> bool:
        is_lost = _readied_a_spell(creature) and not _holds_a_spell(creature)
        return super().lasts(options, creature) and not is_lost


def _readied_a_spell(creature: Creature) -> bool:
    return creature.watch is not None and creature.watch.response["type"] == "cast"


def _holds_a_spell(creature: Creature) -> bool:
    return (effect := concentration_of(creature)) is not None and effect.origin == HELD_SPELL


def drop_held_spell(play: Play, id: str) -> None:
    if _holds_a_spell(play[id]):
        with play.untold():
            stop_concentrating(play, id)


def _refund(play: Play, id: str) -> None:
    """WATCH-6: a spell was paid for as it was readied, and its command will ask again."""
    caster = play[id]
    if caster.watch and _readied_a_spell(caster):
        spell = parse_action(caster.watch.response, caster)
        for pool, amount in spell.spends(Attempt(play.game, caster, responding=True)).items():
            set_pool(play, id, pool, left_in(caster, pool) + amount)


def why_not(play: Play, id: str, subject: str | None) -> Refusal | None:
    """The refusal that the response would meet now."""
    pools = play[id].pools
    _refund(play, id)
    refusal = refusal_of(judged_response, play, id, subject)
    play.change(id, pools=pools)
    return refusal


def respond(play: Play, id: str, subject: str | None) -> None:
    _refund(play, id)
    attempt, action = judged_response(play, id, subject)
    make_response(play, attempt, action, subject, "readied")


def watchers(game: Game, occasion: Occasion) -> list[Step]:
    if not (ready := roused(game, occasion)):
        return []
    waits = any(kind in _WAITED_OUT for kind in occasion.kinds)
    return [Waiting(actor=one.id, occasion=occasion, waits=waits) for one in ready]


class Waiting(Offer, kw_only=True, tag="watching"):
    """The actor's trigger has happened, and is checked afresh when its moment comes."""

    occasion: Occasion
    waits: bool = False
    """WATCH-4: the step that set it off has yet to run."""

    def run(self, play: Play) -> None:
        if not self.waits:
            super().run(play)
            return
        self.waits = False
        others = [n for n, step in enumerate(play.stack) if not isinstance(step, Waiting)]
        play.stack.insert(others[-2] + 1 if len(others) > 1 else 0, self)

    def is_open(self, play: Play) -> bool:
        is_due = sets_off(play.game, play[self.actor], self.occasion)
        return is_due and why_not(play, self.actor, self.occasion.subject) is None

    def habit(self, play: Play) -> Habit:
        """One that never takes Reactions has still asked for this one."""
        watcher = play[self.actor]
        chosen = watcher.sheet.habits.get(HABIT) or watcher.sheet.reactions
        return habit_of(watcher, "always" if chosen == "never" else chosen)

    def prompt(self) -> tuple[str, str]:
        return "ready", self.occasion.subject

    def question(self, actor: str, subject: str) -> PromptText:
        them = subject[:1].upper() + subject[1:]
        return PromptText(
            title="A readied action",
            text=f"{them} has done what {actor} was waiting for. Spend the Reaction now?",
            choices=(Choice("Act now", accept=True), Choice("Keep waiting", accept=False)),
            rule="WATCH-4",
        )

    def take(self, play: Play) -> None:
        respond(play, self.actor, self.occasion.subject)


class GmTrigger(CallTrigger, frozen=True, kw_only=True, tag="gm_trigger"):
    def respond(self, play: Play, subject: str | None) -> Refusal | None:
        if (refusal := why_not(play, self.target, subject)) is None:
            respond(play, self.target, subject)
        return refusal
