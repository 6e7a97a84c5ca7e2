"""The outcomes that move creatures, hold them, bring them, and give them more to do."""

from dataclasses import replace as changed

from msgspec.structs import replace

from rules.combat.paths import check_path
from rules.combat.places import may_rest, pull_in, push_away, shift
from rules.combat.powers import summon
from rules.combat.reposition import Reposition
from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import can
from rules.engine.previews import Findings
from rules.engine.speed import speed
from rules.engine.step import Reply
from rules.events import Halted
from rules.grid import terrain_at
from rules.state.powers import SummonOutcome
from rules.state.sheet import Mode
from rules.systems.fifth import holds
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.outcomes import Extra, Grapple, Push, Summon, Teleport
from rules.systems.fifth.model.sheet import Attacks
from rules.systems.fifth.model.using import Duration
from rules.systems.fifth.registry import befalls, placed
from rules.systems.fifth.resolving.lasting import lay, timing
from rules.systems.fifth.resolving.seals import passes_seals


@befalls(Push)
def _push(play: Play, landed: Landed, outcome: Push) -> None:
    id, user = landed.target, landed.doing.user
    if id != user and can(play[id], "take up space"):
        if outcome.pull:
            pull_in(play, id, user, outcome.feet)
        else:
            push_away(play, id, user, outcome.feet, "FEATURE-1")


@befalls(Grapple)
def _grapple(play: Play, landed: Landed, outcome: Grapple) -> None:
    doing, id = landed.doing, landed.target
    if id == doing.user or not can(play[id], "take up space"):
        return
    dc = doing.figures.dc if outcome.escape_dc is None else outcome.escape_dc
    holds.grapple(play, doing.user, id, dc, restrains="restrained" in outcome.conditions)
    others = tuple(one for one in outcome.conditions if one != "restrained")
    if others and "grappled" in play[id].conditions:
        lay(play, landed, Lasting(conditions=others, duration=Duration(until="released")))


@placed(Teleport)
def _teleport(play: Play, landed: Landed, outcome: Teleport) -> None:
    user, square = landed.doing.user, landed.doing.square
    if square and may_rest(play.game, replace(play[user], at=square)):
        if passes_seals(play, user, square):
            shift(play, user, square, "teleport")
    else:
        play.tell(Halted(actor=user, reason="Something is in the way.", rule="SPELL-2"))


@placed(Summon)
def _summon(play: Play, landed: Landed, outcome: Summon) -> None:
    doing, last = landed.doing, landed.doing.user
    feature = doing.feature
    for _ in range(outcome.count):
        called = SummonOutcome(sheet=outcome.sheet)
        id = summon(play, play[doing.user], called, doing.square or play[doing.user].at, last)
        if id is None:
            return
        lasts = timing(play, Duration(rounds=feature.rounds, until="long_rest"))
        effects = (replace(e, sustained=feature.concentration, **lasts) for e in play[id].effects)
        play.change(id, effects=tuple(effects))
        last = id


@befalls(Extra)
def _extra(play: Play, landed: Landed, outcome: Extra) -> None:
    id, combat = landed.target, play.game.combat
    feet = speed(play.game.options, play[id], "walk") * outcome.speed_percent // 100
    if combat is None:
        return
    if outcome.attacks:
        owed = Attacks(count=outcome.attacks, using=outcome.using)
        play.change(id, owed=(*play[id].owed, owed))
    if combat.turn == id:
        play.change_combat(actions=combat.actions + outcome.actions)
        play.change_spent(feet=combat.spent.feet - feet)
    else:
        modes: list[Mode] = ["walk", "fly"]
        modes += ["swim"] if terrain_at(play.game.board, play[id].at) == "w" else []
        mode = max(modes, key=lambda one: speed(play.game.options, play[id], one))
        if feet := speed(play.game.options, play[id], mode) * outcome.speed_percent // 100:
            play.push(Dart(actor=id, mode=mode, feet=feet))


class Dart(Reposition, kw_only=True, tag="dart"):
    """A move of some feet, made outside the mover's turn."""

    feet: int

    title = "A sudden move"

    def explore(self, attempt: AnyAttempt, found: Findings) -> None:
        super().explore(attempt, found)
        found.reach = tuple(
            replace(n, pass_only=n.pass_only or n.feet > self.feet) for n in found.reach
        )

    def check_reply(self, attempt: AnyAttempt, reply: Reply) -> None:
        super().check_reply(attempt, reply)
        if reply.accept and reply.path:
            feet = check_path(changed(attempt, responding=True), reply.path, self.mode)
            if feet > self.feet:
                attempt.refuse("too_far", f"That path costs {feet} ft, of {self.feet} ft.")
