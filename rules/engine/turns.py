"""Whose turn it is, and what happens as turns and rounds begin and end."""

from msgspec.structs import replace

from rules.engine.conditions import can, conditions_of
from rules.engine.effects import expire_effects
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.engine.pools import recharge, refill
from rules.engine.zones import forget_the_struck
from rules.events import Began, Declared
from rules.state.creature import secret_names
from rules.state.game import Combat, Spent
from rules.state.order import in_initiative_order


def open_combat(play: Play, order: tuple[str, ...], initiative: dict[str, int]) -> None:
    play.game = replace(play.game, combat=Combat(order=order, initiative=initiative))
    play.tell(Began(what="round", round=1))
    next_turn(play)


def next_turn(play: Play) -> None:
    """Ends the present turn, and gives the next to whoever can act, if anybody can."""
    play.abandon()
    if play.game.combat and (ending := play.game.combat.turn) in play.game.creatures:
        play.system.turn_ends(play, ending)
    play.change_combat(turn=None, actions=0, spent=Spent())
    while combat := play.game.combat:
        done = set(combat.done)
        for id in combat.order:
            if id not in done and _reach(play, id):
                return
        if late := play.system.late_turn(play):
            give_turn(play, late)
            return
        combat = play.game.combat or combat
        if combat.idle and not any(play.system.will_act(play.game, id) for id in combat.order):
            return
        next_round(play)


def resume(play: Play) -> None:
    """TURN-3: play that waits goes on when somebody can act."""
    combat = play.game.combat
    if combat is None:
        return
    if combat.turn is None:
        if any(play.system.loses_turn(play.game, id) is None for id in combat.order):
            next_turn(play)
    elif combat.turn in play.game.creatures and play.system.is_cut_short(play.game, combat.turn):
        next_turn(play)


def _reach(play: Play, id: str) -> bool:
    """The creature's place in the order has come. Says whether it takes its turn."""
    _start(play, id)
    if id in play.dismissed:
        return False
    hindrance = play.system.loses_turn(play.game, id)
    if hindrance is None:
        _hand_over(play, id)
        return True
    play.system.turn_missed(play, id)
    if can(play[id], "take up space"):
        is_secret = hindrance.name in secret_names(play[id])
        verb = "misses a turn" if is_secret else f"is {hindrance.label}, and misses a turn"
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
    refill(play, id, "turn")
    forget_the_struck(play)
    if play.game.options.reaction_returns == "turn":
        play.change(id, has_reaction=True)
    # An effect can come from another scene already overdue, with no source here to end it.
    expire_effects(
        play, lambda one: one.round is not None and one.round < combat.round + (one.source == id)
    )
    play.system.place_comes(play, id)


def _hand_over(play: Play, id: str) -> None:
    combat, options = play.game.combat, play.game.options
    assert combat
    actions = options.actions_per_turn
    for condition in conditions_of(play[id]):
        actions = condition.actions(options, actions)
    owed = tuple(other for other in combat.owed if other != id)
    spent = Spent(moves=(0,) if options.free_move else ())
    play.change_combat(turn=id, actions=actions, spent=spent, owed=owed, idle=False)
    play.tell(Began(actor=id, what="turn", round=combat.round))
    recharge(play, id)
    play.system.turn_begins(play, id)


def next_round(play: Play) -> None:
    combat = play.game.combat
    assert combat
    play.system.round_ends(play)
    for creature in in_initiative_order(play.game, play.game.creatures.values()):
        id = creature.id
        lapse(play, id, "round")
        refill(play, id, "round")
        if id not in combat.order:
            # Outside the order it has no turn at which these could end.
            lapse(play, id, "turn")
            refill(play, id, "turn")
            play.system.place_comes(play, id)
        if id not in combat.order or play.game.options.reaction_returns == "round":
            play.change(id, has_reaction=True)
    expire_effects(
        play,
        lambda one: (
            one.round is not None and one.round <= combat.round and one.source not in combat.order
        ),
    )
    play.change_combat(round=combat.round + 1, done=(), owed=(), idle=True)
    play.tell(Began(what="round", round=combat.round + 1))
