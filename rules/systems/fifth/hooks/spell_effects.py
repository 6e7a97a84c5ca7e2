"""What spells' effects do that data cannot say."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.combat.areas import caught_in
from rules.engine.effects import afflict, expire, relieve
from rules.events import Checked, Declared
from rules.systems.fifth import registry
from rules.systems.fifth.barriers import PRISM
from rules.systems.fifth.carrying import ETHEREAL
from rules.systems.fifth.hooks.spell_zones import end_spell_of, spell_level_of
from rules.systems.fifth.model.creature import Effect, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.outcomes import Alter, End, Special, Teleport
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.lasting import (
    end_effects,
    end_everywhere,
    lay,
    stop_concentrating,
)
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.rolls import roll_d20
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.zones import INSIDE
from rules.systems.fifth.spells import listing_of
from rules.systems.fifth.spells.shared import OUT_OF_REACH
from rules.systems.fifth.spells.writing import again, lasting, need, point

_CANCEL = Alter(how="cancel")
_PROOF = ("Forcecage", PRISM)
"""The zones that Dispel Magic does not end outright."""
_SUPPRESSED = "No longer {}, for now"
_RETURN = again(
    "Reappear elsewhere",
    "free",
    point(10),
    need("moved_less_than", of="self", amount=1),
    Teleport(),
    End(),
)


def say(play: Play, id: str, verb: str) -> None:
    play.tell(Declared(actor=id, action="spell", verb=verb, rule="SPELL-1"))


def holder_of(play: Play, doing: Doing) -> Effect | None:
    """The user's effect that gave it the feature."""
    giving = (one for one in play[doing.user].effects if one.features)
    return next((one for one in giving if (one.origin, one.source) == doing.holder), None)


def _rewrite(play: Play, id: str, old: Effect, new: Effect) -> None:
    play.change(id, effects=tuple(new if one == old else one for one in play[id].effects))


def count_on(play: Play, id: str, effect: Effect, more: int) -> tuple[Effect, int]:
    """Adds to the number that the effect keeps. Gives the effect as it now is, and the number."""
    number = effect.figures.amount + more
    counted = replace(effect, figures=replace(effect.figures, amount=number))
    _rewrite(play, id, effect, counted)
    return counted, number


@registry.special("end_earlier")
def _end_earlier(play: Play, landed: Landed, outcome: Special) -> None:
    """The user's last casting of the same spell."""
    key = landed.doing.feature.name, landed.doing.user
    end_everywhere(play, lambda one: (one.origin, one.source) == key)


@registry.special("use_up")
def _use_up(play: Play, landed: Landed, outcome: Special) -> None:
    """The effect that gives the feature ends after `amount` uses."""
    user = landed.doing.user
    if effect := holder_of(play, landed.doing):
        effect, used = count_on(play, user, effect, 1)
        if used >= outcome.amount:
            expire(play, user, effect)


@registry.special("tally")
def _tally(play: Play, landed: Landed, outcome: Special) -> None:
    """Counts a success, with an `amount` of 1, or else a failure: tens are failures."""
    id = landed.doing.user
    if (effect := holder_of(play, landed.doing)) is None:
        return
    effect, number = count_on(play, id, effect, 1 if outcome.amount > 0 else 10)
    failures, successes = divmod(number, 10)
    if successes == 3:
        expire(play, id, effect)
    elif failures == 3:
        _rewrite(play, id, effect, replace(effect, features=()))
        if outcome.text:
            worse = replace(effect, name=outcome.text, features=(), grants=())
            afflict(play, id, outcome.text, worse, effect.figures.dc)


@registry.special("mirror_image")
def _mirror_image(play: Play, landed: Landed, outcome: Special) -> None:
    """Of `amount` duplicates, each that is left may take the hit."""
    doing, strike = landed.doing, pending(play, "is_hit")
    if strike is None or not strike.gap(play) or (effect := holder_of(play, doing)) is None:
        return
    faces = [play.dice.roll(6) for _ in range(outcome.amount - effect.figures.amount)]
    rolled = ", ".join(map(str, faces))
    if max(faces) < 3:
        say(play, doing.user, f"is picked out from the duplicates ({rolled})")
        return
    say(
        play, doing.user, f"loses a duplicate to the blow ({rolled}), and has {len(faces) - 1} left"
    )
    strike.alter(play, doing, _CANCEL)
    effect, lost = count_on(play, doing.user, effect, 1)
    if lost == outcome.amount:
        expire(play, doing.user, effect)


@registry.special("fumble")
def _fumble(play: Play, landed: Landed, outcome: Special) -> None:
    """A spell that needs gestures is lost, with its slot, on a 1 of a d4."""
    casting = pending(play, "casting")
    if not isinstance(casting, Use) or (listing := listing_of(casting.doing.feature.name)) is None:
        return
    if "S" in listing.components.partition("(")[0] and play.dice.roll(4) == 1:
        casting.slot = None
        casting.alter(play, landed.doing, _CANCEL)


@registry.special("blink")
def _blink(play: Play, landed: Landed, outcome: Special) -> None:
    face = formulas.roll(play, landed.doing, outcome.dice).total
    if face >= outcome.amount:
        say(play, landed.target, f"blinks out of the world ({face})")
        back = lasting(_RETURN, name="Reappearing", until="this_turn")
        gone = lasting("invisible", *OUT_OF_REACH, name=ETHEREAL, until="target_start")
        lay(play, landed, replace(gone, afterwards=(back,)))


@registry.special("distract")
def _distract(play: Play, landed: Landed, outcome: Special) -> None:
    stop_concentrating(play, landed.target)


@registry.special("end_spell_by_check")
def _end_spell_by_check(play: Play, landed: Landed, outcome: Special) -> None:
    """If it passes the check in `text`, whoever gave it the feature stops concentrating."""
    doing, source = landed.doing, landed.doing.holder and landed.doing.holder[1]
    is_met = _passes(play, doing.user, outcome.text, outcome.text, doing.figures.dc)
    if is_met and source and source in play.game.creatures:
        stop_concentrating(play, source)


@registry.special("dispel")
def _dispel(play: Play, landed: Landed, outcome: Special) -> None:
    """The spells on whoever is at the point, or failing any, the zones that cover it."""
    doing, game = landed.doing, play.game
    present = [one.id for one in caught_in(game, landed.area)]
    spells = {
        (id, effect.origin, effect.source): effect.figures.slot
        for id in present
        for effect in play[id].effects
        if effect.figures.spell and not (effect.concentration or effect.origin.startswith(INSIDE))
    }
    for (id, origin, source), level in spells.items():
        if overcomes(play, doing, level):
            end_effects(play, id, given_by(origin, source))
    for id, zone in sorted(game.zones.items()):
        is_there = zone.follows in present or not (
            spells or set(landed.area).isdisjoint(zone.cells)
        )
        slot = spell_level_of(play.game, zone) if id in play.game.zones and is_there else None
        if slot is not None and zone.name not in _PROOF and overcomes(play, doing, slot):
            end_spell_of(play, id)


def given_by(origin: str, source: str | None) -> Callable[[Effect], bool]:
    return lambda one: (one.origin, one.source) == (origin, source) and not one.concentration


def overcomes(play: Play, doing: Doing, level: int) -> bool:
    if level <= doing.figures.slot:
        return True
    casting = play[doing.user].sheet.casting
    return _passes(play, doing.user, casting.ability if casting else "", "spellcasting", 10 + level)


def _passes(play: Play, id: str, check: str, called: str, dc: int) -> bool:
    roll = roll_d20(play, id, "check", check)
    is_met = roll.total >= dc
    play.tell(
        Checked(
            actor=id,
            purpose="check",
            ability=called,
            roll=roll,
            against=dc,
            success=is_met,
            rule="SPELL-1",
        )
    )
    return is_met


@registry.special("suppress")
def _suppress(play: Play, landed: Landed, outcome: Special) -> None:
    """The condition in `text` stops, while whatever gave it runs on under another name."""
    id, name = landed.target, outcome.text
    if name in play[id].conditions:
        causes = [one for one in play[id].effects if one.name == name] or [Effect(name=name)]
        others = (one for one in play[id].effects if one.name != name)
        held = (replace(one, name=_SUPPRESSED.format(name)) for one in causes)
        play.change(id, effects=(*others, *held))
        relieve(play, id, name)


@registry.special("resume")
def _resume(play: Play, landed: Landed, outcome: Special) -> None:
    id, name = landed.target, outcome.text
    for held in [one for one in play[id].effects if one.name == _SUPPRESSED.format(name)]:
        play.change(id, effects=tuple(one for one in play[id].effects if one != held))
        afflict(play, id, name, replace(held, name=name), held.figures.dc)
