"""Whose turn it is, and what happens as turns and rounds begin and end."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.combat.afflictions import expire
from rules.combat.health import lose_turn
from rules.combat.surprise import noticing
from rules.conditions import can, conditions_of, forbidding
from rules.engine.marks import lapse, unmark
from rules.engine.play import Play
from rules.events import Began, Declared
from rules.state.creature import Timer
from rules.state.game import Combat, Spent
from rules.state.order import in_initiative_order


def open_combat(play: Play, order: tuple[str, ...], initiative: dict[str, int]) -> None:
    play.game = replace(play.game, combat=Combat(order=order, initiative=initiative))
    play.tell(Began(what="round", round=1))
    next_turn(play)


def next_turn(play: Play) -> None:
    """Ends the present turn, and gives the next to whoever can act, if anybody can."""
    play.abandon()
    play.change_combat(turn=None, actions=0, spent=Spent())
    while combat := play.game.combat:
        done = set(combat.done)
        for id in combat.order:
            if id not in done and _reach(play, id):
                return
        combat = play.game.combat or combat
        for id in combat.order:
            if id in combat.owed and "reeling" in play[id].conditions and can(play[id], "act"):
                give_turn(play, id)
                return
        if combat.idle and not _somebody_will_act(play, combat):
            return
        next_round(play)


def resume(play: Play) -> None:
    """TURN-3: play that waits goes on when somebody can act."""
    combat = play.game.combat
    if combat and combat.turn is None and any(can(play[id], "act") for id in combat.order):
        next_turn(play)


def _somebody_will_act(play: Play, combat: Combat) -> bool:
    waking = {one.id for one in noticing(play.game)}
    return any(id in waking or can(play[id], "act") for id in combat.order)


def _reach(play: Play, id: str) -> bool:
    """The creature's place in the order has come. Says whether it takes its turn."""
    _start(play, id)
    hindrance = forbidding(play[id], "act")
    if hindrance is None:
        _hand_over(play, id)
        return True
    combat = play.game.combat
    if combat and "surprised" in play[id].conditions:
        play.change_combat(owed=(*combat.owed, id))
    if can(play[id], "take up space"):
        verb = f"is {hindrance.label}, and misses a turn"
        play.tell(Declared(actor=id, action="skip", verb=verb, rule="TURN-3"))
    return False


def give_turn(play: Play, id: str) -> None:
    _start(play, id)
    _hand_over(play, id)


def _start(play: Play, id: str) -> None:
    """Ends what lasts until the creature's next turn, whether or not that turn is skipped."""
    combat = play.game.combat
    assert combat
    if id not in combat.done:
        play.change_combat(done=(*combat.done, id))
    lapse(play, id, "turn")
    play.change(id, slipped_free=False)
    # A timer can come from another scene already overdue, with no user here to end it.
    expire_timers(play, lambda timer: timer.round < combat.round + (timer.user == id))


def _hand_over(play: Play, id: str) -> None:
    combat, options = play.game.combat, play.game.options
    assert combat
    actions = options.actions_per_turn
    for condition in conditions_of(play[id]):
        actions = condition.actions(options, actions)
    owed = tuple(other for other in combat.owed if other != id)
    play.change_combat(turn=id, actions=actions, spent=Spent(), owed=owed, idle=False)
    play.tell(Began(actor=id, what="turn", round=combat.round))


def next_round(play: Play) -> None:
    combat = play.game.combat
    assert combat
    waking = {one.id for one in noticing(play.game)}
    for creature in in_initiative_order(play.game, play.game.creatures.values()):
        id = creature.id
        if "grasping" in creature.conditions and not creature.spared:
            lose_turn(play, id)
        if id in waking:
            unmark(play, id, "surprised")
        lapse(play, id, "round")
        if id not in combat.order:
            # Outside the order it has no turn at which these could end.
            lapse(play, id, "turn")
            play.change(id, slipped_free=False)
        play.change(id, has_reaction=True, spared=False, noticed=())
    expire_timers(
        play, lambda timer: timer.user not in combat.order and timer.round <= combat.round
    )
    play.change_combat(round=combat.round + 1, done=(), owed=(), idle=True)
    play.tell(Began(what="round", round=combat.round + 1))


def expire_timers(play: Play, due: Callable[[Timer], bool]) -> None:
    timed = (one for one in play.game.creatures.values() if one.timers)
    for creature in in_initiative_order(play.game, timed):
        for timer in filter(due, creature.timers):
            expire(play, creature.id, timer)
