"""Everything that a creature may do now, or in answer to its prompt."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.actions.attack import Attack
from rules.actions.charge import Charge
from rules.actions.move import Move, Reposition
from rules.charging.lane import RunUp
from rules.charging.lane_finder import LaneFinder
from rules.charging.preview import describe_lane
from rules.charging.running import Charging
from rules.charging.runway import Runway
from rules.combat.holds import check_free_to_attack
from rules.combat.reactions import Riposte, threat
from rules.commands import COMMANDS
from rules.conditions import can
from rules.conditions.speed import listed_speed
from rules.engine.action import Action, check_ready, refusal_of
from rules.engine.attempt import Attempt
from rules.engine.step import thaw
from rules.movement.feet import feet_available
from rules.previews import ActionOffer, AttackOffer, Lane, Reach, TurnPreview
from rules.queries.questions import AskTurn
from rules.queries.reach import reach_of
from rules.refusal import Refusal
from rules.state.sheet import MODES, Mode
from rules.state.sides import hostile
from rules.state.storing import plain

_FIRST = ("move", "attack", "throw", "power", "charge", "overwatch")


def preview_turn(attempt: Attempt, query: AskTurn, *, open_statistics: bool) -> TurnPreview:
    turn = _Turn(attempt, query, open_statistics)
    game, actor = attempt.game, attempt.actor
    offers = tuple(turn.offer(action) for action in _every_action(attempt, query.mode))
    if game.prompt and game.prompt.actor == actor.id:
        turn.answer()
    return TurnPreview(
        actions=offers,
        modes=tuple(mode for mode in MODES if listed_speed(actor, mode)),
        reach=turn.reach,
        lanes=tuple(turn.lanes),
        attacks=tuple(turn.attacks),
    )


def _every_action(attempt: Attempt, mode: Mode) -> Iterator[Action]:
    def place(name: str) -> tuple[int, bool, str]:
        return (*_FIRST, name).index(name), name == "end_turn", name

    for name in sorted(filter(attempt.options.uses, COMMANDS), key=place):
        if issubclass(kind := COMMANDS[name], Action):
            for action in kind.variants(attempt):
                yield replace(action, mode=mode) if hasattr(action, "mode") else action


class _Turn:
    """Gathers the reach, the lanes and the attacks while it makes each offer."""

    def __init__(self, attempt: Attempt, query: AskTurn, open_statistics: bool) -> None:
        self.attempt, self.query, self.open_statistics = attempt, query, open_statistics
        self.reach: tuple[Reach, ...] = ()
        self.runway: Runway | None = None
        self.lanes: list[Lane] = []
        self.attacks: list[AttackOffer] = []

    def offer(self, action: Action) -> ActionOffer:
        attempt = self.attempt
        label, about, aim = action.describe(attempt)
        targets: tuple[str, ...] = ()
        refusal = refusal_of(check_ready, attempt, action)
        if refusal:
            pass
        elif isinstance(action, Move):
            refusal = self._move(attempt, action.mode)
        elif isinstance(action, Charge):
            targets = self._charge(action.run_up(attempt))
        elif aim in ("creature", "door"):
            targets, refusal = self._choose(action)
        elif aim in ("none", "form"):
            refusal = refusal_of(action.check, attempt)
        return ActionOffer(
            command=plain(action),
            label=label,
            about=about,
            rule=action.rule,
            actions=action.shown_cost(attempt),
            feet=action.feet(attempt),
            master=action.is_master(attempt),
            left=action.uses_left(attempt),
            aim=aim,
            targets=targets,
            may_respond=action.can_respond(attempt),
            refusal=refusal,
        )

    def answer(self) -> None:
        attempt = self.attempt
        step = thaw(attempt.game.stack[-1])
        if isinstance(step, Reposition):
            self._move(dataclasses.replace(attempt, responding=True), step.mode)
        elif isinstance(step, Charging):
            self._charge(step.run_up())
        elif isinstance(step, Riposte):
            mover = attempt.game.creatures.get(step.mover)
            if mover and (weapon := threat(attempt.game, attempt.actor, mover)):
                self._weigh(Attack(actor=step.actor, target=mover.id, weapon=weapon.name))

    def _move(self, attempt: Attempt, mode: Mode) -> Refusal | None:
        self.reach = reach_of(attempt, mode, self.query.via, open_statistics=self.open_statistics)
        if self.reach or self.query.via:
            return None
        feet = feet_available(attempt, mode)
        if feet is not None and feet < 5 * attempt.options.difficult_cost:
            return Refusal("too_far", f"{attempt.name} cannot pay for another step.", "MOVE-1")
        return Refusal("blocked", f"{attempt.name} has nowhere to step.", "MOVE-2")

    def _charge(self, run: RunUp) -> tuple[str, ...]:
        attempt = self.attempt
        enemies = (
            one
            for one in attempt.game.creatures.values()
            if hostile(one, attempt.actor)
            and can(one, "take up space")
            and not refusal_of(check_free_to_attack, attempt, one)
        )
        self.runway = self.runway or Runway(attempt, run)
        found = LaneFinder(self.runway, run).find(enemies)
        self.lanes += (
            describe_lane(attempt, run, waypoints, id, open_statistics=self.open_statistics)
            for id, waypoints in found.items()
        )
        return tuple(found)

    def _choose(self, action: Action) -> tuple[tuple[str, ...], Refusal | None]:
        """The targets that would do; failing any, the reason that tells the player most."""
        targets, why = [], Refusal("out_of_range", action.nobody, action.rule)
        for id, aimed in action.choices(self.attempt):
            refusal = refusal_of(aimed.check, self.attempt)
            if refusal is None:
                targets.append(id)
                self._weigh(aimed)
            elif isinstance(aimed, Attack) and id != aimed.actor:
                self.attacks.append(
                    AttackOffer(target=id, weapon=aimed.weapon or "", refusal=refusal)
                )
            elif refusal.code in ("blocked", "occupied", "already_active", "too_soon"):
                why = refusal
        return tuple(targets), None if targets else why

    def _weigh(self, action: Action) -> None:
        if attack := action.preview(self.attempt, open_statistics=self.open_statistics).attack:
            self.attacks.append(attack)
