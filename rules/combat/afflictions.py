"""Conditions that a power or the GM gives or takes away, with all that follows from them."""

from msgspec.structs import replace

from rules.combat.health import die, fall, set_health
from rules.combat.holds import free, let_go
from rules.engine.checks import skill
from rules.engine.marks import mark, unmark
from rules.engine.play import Play
from rules.state.creature import Timer


def afflict(
    play: Play, id: str, name: str, timer: Timer | None = None, dc: int | None = None
) -> None:
    """`dc` is that of the save which it failed."""
    creature = play[id]
    if "dead" in creature.conditions:
        return
    had = name in creature.conditions
    if name == "restrained" and creature.hold and creature.hold.restrains:
        play.change(id, hold=replace(creature.hold, restrains=False))
        had = False
    # Of two causes of one condition, the longer counts.
    others = tuple(one for one in creature.timers if one.condition != name)
    if timer is None:
        play.change(id, timers=others)
    elif (not had or others != creature.timers) and timer not in creature.timers:
        play.change(id, timers=(*creature.timers, timer))
    if had:
        return
    if name == "dead":
        die(play, id)
    elif name == "grasping":
        fall(play, id)
    elif name == "stealth":
        result = play.game.options.passive_base + skill(creature, "stealth").value
        mark(play, id, name, stealth=result)
    elif name == "grappled":
        mark(play, id, name, escape_dc=dc)
    elif name in ("surprised", "reeling"):
        mark(play, id, name, noticed=())
    else:
        mark(play, id, name)


def relieve(play: Play, id: str, name: str) -> None:
    if name not in play[id].conditions:
        return
    if name in ("dead", "grasping"):
        set_health(play, id, 1)
    elif name == "grappled":
        free(play, id)
    elif name == "grappling":
        let_go(play, id)
    unmark(play, id, name)


def expire(play: Play, id: str, timer: Timer) -> None:
    if timer not in play[id].timers:
        return
    timers = tuple(one for one in play[id].timers if one != timer)
    play.change(id, timers=timers)
    if any(one.condition == timer.condition for one in timers):
        return
    hold = play[id].hold
    if hold and timer.condition == "restrained":
        play.change(id, hold=replace(hold, restrains=True))
    else:
        relieve(play, id, timer.condition)
