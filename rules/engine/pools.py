"""Spending from a creature's pools, and refilling them."""

from collections.abc import Mapping
from typing import get_args

from rules.dice.expression import roll_expression
from rules.engine.play import Play
from rules.events import Checked
from rules.state.creature import Creature
from rules.state.sheet import Pool, Refill

_REFILLS: tuple[Refill, ...] = get_args(Refill)
_IN_COMBAT = ("turn", "round", "combat")


def pools_of(creature: Creature) -> dict[str, Pool]:
    return {pool.name: pool for pool in creature.sheet.declared_pools()}


def left_in(creature: Creature, name: str) -> int:
    """What is left of the pool; 0 if its sheet has none of that name."""
    pool = pools_of(creature).get(name)
    return min(creature.pools.get(name, pool.most), pool.most) if pool else 0


def set_pool(play: Play, id: str, name: str, left: int) -> None:
    """`left` is kept between 0 and the pool's most."""
    most = pools_of(play[id])[name].most
    others = {key: value for key, value in play[id].pools.items() if key != name}
    play.change(id, pools=others if left >= most else others | {name: max(left, 0)})


def spend(play: Play, id: str, costs: Mapping[str, int]) -> None:
    """Outside combat, what a turn, a round or a combat would refill is free."""
    for name, amount in costs.items():
        pool = pools_of(play[id]).get(name)
        if pool and (play.game.combat or pool.refill not in _IN_COMBAT):
            set_pool(play, id, name, left_in(play[id], name) - amount)


def refill(play: Play, id: str, occasion: Refill) -> None:
    """Fills each pool that this occasion, or a lesser one, refills."""
    if not play[id].pools:
        return
    for pool in pools_of(play[id]).values():
        is_due = _REFILLS.index(pool.refill) <= _REFILLS.index(occasion)
        # A round's end is no creature's turn.
        if is_due and (occasion, pool.refill) != ("round", "turn"):
            set_pool(play, id, pool.name, pool.most)


def recharge(play: Play, id: str) -> None:
    """Rolls a d6 for each pool that is not full and can be refilled by one."""
    for pool in pools_of(play[id]).values() if play[id].pools else ():
        if pool.recharge and left_in(play[id], pool.name) < pool.most:
            roll = roll_expression("d6", play.dice)
            success = roll.total >= pool.recharge
            play.tell(
                Checked(
                    actor=id,
                    purpose="recharge",
                    ability=pool.name,
                    roll=roll,
                    against=pool.recharge,
                    success=success,
                )
            )
            if success:
                set_pool(play, id, pool.name, pool.most)
