"""What every action has, and the one definition of legal."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from rules.conditions import Ability
from rules.engine.attempt import Attempt
from rules.engine.command import Command, parse_command
from rules.engine.play import Play
from rules.events import Declared, Halted
from rules.previews import Aim, CommandPreview
from rules.refusal import Refusal, RefusedError

_HALTS = {
    "condition": "It is no longer able to.",
    "not_seen": "The target cannot be seen.",
    "out_of_range": "The target is out of reach.",
    "blocked": "Something is in the way.",
    "occupied": "Something is in the way.",
}


class Action(Command, frozen=True, kw_only=True):
    """A creature's command. Its checks are listed in the order that refusals are tried."""

    actor: str

    label: ClassVar[str]
    about: ClassVar[str]
    """For the action bar. It may name an option, as in "{o.cover_bonus}"."""
    rule: ClassVar[str]
    verb: ClassVar[str]
    actions_taken: ClassVar[int] = 1
    aim: ClassVar[Aim] = "none"
    needs: ClassVar[tuple[Ability, ...]] = ()
    needs_combat: ClassVar[bool] = False
    may_respond: ClassVar[bool] = True
    nobody: ClassVar[str] = "Nobody suitable is within 5 ft."
    """Why it cannot be taken, when none of its `choices` would do."""

    def lacking(self) -> str | None:
        """The field that has yet to be picked. Offers and responses may leave it out."""
        return None

    def check_form(self, attempt: Attempt) -> None:
        """`bad_command`: it names something that cannot be."""

    def check_moment(self, attempt: Attempt) -> None:
        game = attempt.game
        if game.prompt:
            attempt.refuse("waiting", "The table is waiting for a decision first.", "TURN-3")
        if not game.combat:
            if self.needs_combat:
                message = f"{self.label} needs a combat, and none has started."
                attempt.refuse("not_in_combat", message, "TURN-4")
        elif game.combat.turn != self.actor:
            attempt.refuse("not_your_turn", f"It is not {attempt.name}'s turn.", "TURN-3")

    def check_state(self, attempt: Attempt) -> None:
        """`condition`: the actor's state forbids it."""
        attempt.need("act", *self.needs, rule=self.rule)
        if self.is_master(attempt):
            attempt.need("take a Master Action")

    def cost(self, attempt: Attempt) -> int:
        return self.actions_taken

    def shown_cost(self, attempt: Attempt) -> int:
        """With any Move Action that it would take."""
        return self.cost(attempt)

    def feet(self, attempt: Attempt) -> int:
        """Its fixed price in feet of movement."""
        return 0

    def can_respond(self, attempt: Attempt) -> bool:
        """WATCH-3."""
        return self.may_respond and self.cost(attempt) <= 1 and not self.is_master(attempt)

    def is_master(self, attempt: Attempt) -> bool:
        return False

    def uses_left(self, attempt: Attempt) -> int | None:
        return None

    def check(self, attempt: Attempt) -> None:
        """The target, the path, and the rest."""

    def check_by_trying(self, attempt: Attempt) -> None:
        """What only trying can tell. It is judged on the true game, and never previewed."""

    def begin(self, play: Play, attempt: Attempt) -> None:
        """The command has been taken, and its Actions are paid."""
        play.tell(self.declaration())
        if goes_on(play, self.actor, self.check_again, forced=attempt.forced):
            self.perform(play)

    def declaration(self) -> Declared:
        return Declared(actor=self.actor, action=self.type, verb=self.verb, rule=self.rule)

    def check_again(self, attempt: Attempt) -> None:
        self.check_form(attempt)
        self.check_state(attempt)
        _check_means(attempt, self)
        self.check(attempt)

    def perform(self, play: Play) -> None:
        raise NotImplementedError

    @classmethod
    def variants(cls, attempt: Attempt) -> Iterable[Self]:
        """One for each of its buttons on the action bar."""
        return [cls(actor=attempt.actor.id)]

    def describe(self, attempt: Attempt) -> tuple[str, str, Aim]:
        """Its button's label and explanation, and what must then be picked."""
        return self.label, self.about.format(o=attempt.options), self.aim

    def choices(self, attempt: Attempt) -> Iterable[tuple[str, Self]]:
        """Each creature or door that might be picked, with the command that picks it."""
        return ()

    def preview(self, attempt: Attempt, *, open_statistics: bool) -> CommandPreview:
        """What it would do, given that it would be taken."""
        return CommandPreview()

    def aimed_at(self, subject: str) -> Self:
        return self


class Targeted(Action, frozen=True, kw_only=True):
    target: str | None = None

    aim: ClassVar[Aim] = "creature"

    def lacking(self) -> str | None:
        return "target" if self.target is None else None

    def declaration(self) -> Declared:
        return replace(super().declaration(), target=self.target)

    def choices(self, attempt: Attempt) -> Iterable[tuple[str, Self]]:
        return [(id, replace(self, target=id)) for id in attempt.candidates]

    def aimed_at(self, subject: str) -> Self:
        return replace(self, target=subject) if self.lacking() else self


def parse_action(command: dict[str, Any], actor: str) -> Action:
    """From a command that leaves its actor out, as a response or a question does."""
    action = parse_command(command | {"actor": actor})
    assert isinstance(action, Action), "only an action has an actor"
    return action


def check_in_use(attempt: Attempt, action: Action) -> None:
    if not attempt.options.uses(action.type):
        attempt.refuse("bad_command", f"This campaign does not use {action.label}.")
    action.check_form(attempt)


def check_ready(attempt: Attempt, action: Action) -> None:
    """Everything but the target, the path and the rest."""
    check_in_use(attempt, action)
    if not attempt.responding:
        action.check_moment(attempt)
    action.check_state(attempt)
    _check_means(attempt, action)


def judge(attempt: Attempt, action: Action) -> None:
    """Raises the first refusal that applies. It never rolls or changes anything."""
    field = action.lacking()
    if field and not (attempt.responding and action.aim == "path"):
        raise RefusedError("bad_command", f'{action.label} needs a "{field}".', action.rule)
    check_ready(attempt, action)
    action.check(attempt)


def _check_means(attempt: Attempt, action: Action) -> None:
    if turn := attempt.turn:
        if (cost := action.cost(attempt)) > turn.actions:
            message = f"That takes {cost} Actions; {attempt.name} has {turn.actions} left."
            if not turn.actions:
                message = f"{attempt.name} has no Actions left this turn."
            attempt.refuse("no_actions", message, "TURN-2")
        if turn.spent.master and action.is_master(attempt):
            message = f"{attempt.name} has already taken this turn's one Master Action."
            attempt.refuse("no_actions", message, "TURN-2")
    if action.uses_left(attempt) == 0:
        attempt.refuse("no_actions", f"{attempt.name} has none of that left.", action.rule)


def refusal_of(check: Callable[..., object], *arguments: object) -> Refusal | None:
    try:
        check(*arguments)
    except RefusedError as error:
        return error.refusal
    return None


def goes_on(play: Play, actor: str, check: Callable[[Attempt], object], *, forced: bool) -> bool:
    """WATCH-4: whether something paid for is still legal in the true game. If not, says so."""
    refusal = refusal_of(check, Attempt(play.game, play[actor], forced, responding=True))
    if refusal:
        reason = _HALTS.get(refusal.code, "It can no longer be done.")
        play.tell(Halted(actor=actor, reason=reason, rule=refusal.rule))
    return refusal is None
