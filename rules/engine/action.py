"""What every action has: its checks, its cost, what it does and how it is offered."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Self

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from rules.engine.attempt import AnyAttempt, Attempt
from rules.engine.command import Command, parse_command
from rules.engine.conditions import Ability
from rules.engine.looks import Button, Look
from rules.engine.play import AnyPlay, Play
from rules.engine.previews import Aim, AttackOffer, CommandPreview, Findings, Picks
from rules.events import Declared, Halted
from rules.refusal import Refusal, RefusedError
from rules.state.creature import Creature
from rules.state.storing import plain

_HALTS = {
    "condition": "It is no longer able to.",
    "not_seen": "The target cannot be seen.",
    "out_of_range": "The target is out of reach.",
    "blocked": "Something is in the way.",
    "occupied": "Something is in the way.",
}
_LOOKS: dict[Aim, Look] = {"path": Look("footprints", "m"), "door": Look("door", "t", "back")}

Explored = tuple[tuple[str, ...], Refusal | None]


class Action(Command, frozen=True, kw_only=True):
    """A creature's command. Its checks are listed in the order that refusals are tried."""

    actor: str

    label: ClassVar[str]
    about: ClassVar[str]
    """For the action bar. It may name an option, as in "{o.cover_bonus}"."""
    rule: ClassVar[str | None] = None
    verb: ClassVar[str]
    actions_taken: ClassVar[int] = 1
    aim: ClassVar[Aim] = "none"
    order: ClassVar[int] = 50
    """Its place among the offers. Equal ones go by their tags."""
    look: ClassVar[Look | None] = None
    """Its icon, its key and its place on the bar, if not the usual ones for its aim."""
    needs: ClassVar[tuple[Ability, ...]] = ()
    needs_combat: ClassVar[bool] = False
    may_respond: ClassVar[bool] = True
    harmful: ClassVar[bool] = False
    nobody: ClassVar[str] = "Nobody suitable is within 5 ft."
    """Why it cannot be taken, when none of its `choices` would do."""

    def lacking(self) -> str | None:
        """The field that has yet to be picked. Offers and responses may leave it out."""
        return None

    def check_form(self, attempt: AnyAttempt) -> None:
        """`bad_command`: it names something that cannot be."""

    def check_moment(self, attempt: AnyAttempt) -> None:
        game = attempt.game
        if game.prompt:
            attempt.refuse("waiting", "The table is waiting for a decision first.", "TURN-3")
        if not game.combat:
            if self.needs_combat:
                message = f"{self.label} needs a combat, and none has started."
                attempt.refuse("not_in_combat", message, "TURN-4")
        elif game.combat.turn != self.actor:
            attempt.refuse("not_your_turn", f"It is not {attempt.name}'s turn.", "TURN-3")

    def check_state(self, attempt: AnyAttempt) -> None:
        """`condition`: the actor's state forbids it."""
        attempt.need("act", *self.needs, rule=self.rule)
        if self.is_master(attempt):
            attempt.need("take a Master Action")

    def cost(self, attempt: AnyAttempt) -> int:
        return self.actions_taken

    def spends(self, attempt: AnyAttempt) -> Mapping[str, int]:
        """What it takes from the actor's pools, by their names."""
        return {}

    def shown_cost(self, attempt: AnyAttempt) -> int:
        """With any Move Action that it would take."""
        return self.cost(attempt)

    def feet(self, attempt: AnyAttempt) -> int:
        """Its fixed price in feet of movement."""
        return 0

    def can_respond(self, attempt: AnyAttempt) -> bool:
        """Whether it can be readied as a response (WATCH-3)."""
        is_plain = not self.is_master(attempt) and not self.is_bonus(attempt)
        return self.may_respond and self.cost(attempt) <= 1 and is_plain

    def is_master(self, attempt: AnyAttempt) -> bool:
        """Whether it is of the kind of which a turn allows only one."""
        return False

    def is_bonus(self, attempt: AnyAttempt) -> bool:
        """Whether it takes the turn's one Bonus Action."""
        return False

    def harms(self, attempt: AnyAttempt) -> bool:
        """Whether it is bad for its target, so that the table suggests no friend for it."""
        return self.harmful

    def uses_left(self, attempt: AnyAttempt) -> int | None:
        """For an action that counts its own uses on the sheet."""
        return None

    def check(self, attempt: AnyAttempt) -> None:
        """The target, the path, and the rest."""

    def check_by_trying(self, attempt: AnyAttempt) -> None:
        """What only trying can tell. It is judged on the true game, and never previewed."""

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        """The command has been taken, and its Actions are paid."""
        play.tell(self.declaration())
        if goes_on(play, self.actor, self.check_again, forced=attempt.forced):
            self.perform(play)

    def declaration(self) -> Declared:
        return Declared(actor=self.actor, action=self.type, verb=self.verb, rule=self.rule)

    def check_again(self, attempt: AnyAttempt) -> None:
        self.check_form(attempt)
        self.check_state(attempt)
        check_means(attempt, self)
        self.check(attempt)

    def perform(self, play: AnyPlay) -> None:
        raise NotImplementedError

    @classmethod
    def variants(cls, attempt: AnyAttempt) -> Iterable[Self]:
        """One for each of its buttons on the action bar."""
        return [cls(actor=attempt.actor.id)]

    @classmethod
    def look_of(cls) -> Look:
        """The look that it declares or, failing that, one that suits it."""
        if cls.__struct_config__.tag == "end_turn":
            return cls.look or Look("hourglass", "e", "end")
        return cls.look or _LOOKS.get(cls.aim, Look(numbered=True, explained=True))

    def button(self, attempt: AnyAttempt) -> Button:
        """Variants with the same `Button.id` share one button, which shows the first."""
        given = (value for key, value in plain(self).items() if key not in ("actor", "mode"))
        return Button(" ".join(map(str, given)))

    def describe(self, attempt: AnyAttempt) -> tuple[str, str]:
        """Its button's label and explanation."""
        return self.label, self.about.format(o=attempt.options)

    def picks(self, attempt: AnyAttempt) -> Picks | UnsetType:
        """What may be chosen for it besides its aim."""
        return UNSET

    def choices(self, attempt: AnyAttempt) -> Iterable[tuple[str, Self]]:
        """Each creature or door that might be picked, with the command that picks it."""
        return ()

    def preview(self, attempt: AnyAttempt, *, open_statistics: bool) -> CommandPreview:
        """What it would do, given that it would be taken."""
        return CommandPreview()

    def explore(self, attempt: AnyAttempt, found: Findings) -> Explored:
        """For its offer: whom it could be aimed at, or why it cannot be taken."""
        if self.aim_for(attempt) in ("creature", "door"):
            return self._choose(attempt, found)
        if self.aim_for(attempt) in ("none", "form"):
            return (), refusal_of(self.check, attempt)
        return (), None

    def aim_for(self, attempt: AnyAttempt) -> Aim:
        """What must be picked for it."""
        return self.aim

    def _choose(self, attempt: AnyAttempt, found: Findings) -> Explored:
        """The targets that would do; failing any, the reason that tells the player most."""
        targets, why = [], Refusal("out_of_range", self.nobody, self.rule)
        for id, aimed in self.choices(attempt):
            refusal = refusal_of(aimed.check, attempt)
            if refusal is None:
                targets.append(id)
                aimed.weigh(attempt, found)
            elif offer := aimed.refused_attack(refusal):
                found.attacks.append(offer)
            elif refusal.code in ("blocked", "occupied", "already_active", "too_soon"):
                why = refusal
        return tuple(targets), None if targets else why

    def weigh(self, attempt: AnyAttempt, found: Findings) -> None:
        """Adds its attack, if it makes one, to `found`."""
        if attack := self.preview(attempt, open_statistics=found.open_statistics).attack:
            found.attacks.append(attack)

    def refused_attack(self, refusal: Refusal) -> AttackOffer | None:
        """For an attack that is listed even where it cannot be made."""
        return None

    def aimed_at(self, subject: str) -> Self:
        return self


class Targeted(Action, frozen=True, kw_only=True):
    target: str | None = None

    aim: ClassVar[Aim] = "creature"

    def lacking(self) -> str | None:
        return "target" if self.target is None else None

    def declaration(self) -> Declared:
        return replace(super().declaration(), target=self.target)

    def choices(self, attempt: AnyAttempt) -> Iterable[tuple[str, Self]]:
        return [(id, replace(self, target=id)) for id in attempt.candidates]

    def aimed_at(self, subject: str) -> Self:
        return replace(self, target=subject) if self.lacking() else self


def parse_action(command: dict[str, Any], actor: Creature) -> Action:
    """From a command that leaves its actor out, as a response or a question does."""
    action = parse_command(actor.sheet.system.commands, command | {"actor": actor.id})
    assert isinstance(action, Action), "only an action has an actor"
    return action


def check_means(attempt: Attempt, action: Action) -> None:
    if turn := attempt.turn:
        if (cost := action.cost(attempt)) > turn.actions:
            message = f"That takes {cost} Actions; {attempt.name} has {turn.actions} left."
            if not turn.actions:
                message = f"{attempt.name} has no Actions left this turn."
            attempt.refuse("no_actions", message, "TURN-2")
        if turn.spent.master and action.is_master(attempt):
            message = f"{attempt.name} has already taken this turn's one Master Action."
            attempt.refuse("no_actions", message, "TURN-2")
        if attempt.actor.effects and (cost or action.is_bonus(attempt)):
            attempt.need("take an action" if cost else "take a Bonus Action")
            if turn.spent.bonus if cost else turn.actions < attempt.options.actions_per_turn:
                attempt.need("take both an action and a Bonus Action")
            if cost and turn.spent.feet > 0:
                attempt.need("both move and act")
        if turn.spent.bonus and action.is_bonus(attempt):
            message = f"{attempt.name} has already taken this turn's Bonus Action."
            attempt.refuse("no_actions", message, "TURN-2")
    if action.uses_left(attempt) == 0:
        attempt.refuse("no_actions", f"{attempt.name} has none of that left.", action.rule)


def refusal_of(check: Callable[..., object], *arguments: object) -> Refusal | None:
    try:
        check(*arguments)
    except RefusedError as error:
        return error.refusal
    return None


def goes_on(play: Play, actor: str, check: Callable[[AnyAttempt], object], *, forced: bool) -> bool:
    """WATCH-4: whether something paid for is still legal in the true game. If not, says so."""
    refusal = refusal_of(check, Attempt(play.game, play[actor], forced, responding=True))
    if refusal:
        reason = _HALTS.get(refusal.code, "It can no longer be done.")
        play.tell(Halted(actor=actor, reason=reason, rule=refusal.rule))
    return refusal is None
