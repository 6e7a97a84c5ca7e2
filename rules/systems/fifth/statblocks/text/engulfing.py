"""Phrases for one creature carried in or on another: swallowing, engulfing and attaching."""

from rules.systems.fifth.carrying import ATTACHED, CARRIED, LATCHED, SWALLOWED
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Special
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.text.effects import hurts
from rules.systems.fifth.statblocks.text.requirements import HELD, any_of
from rules.systems.fifth.statblocks.text.riders import by_check
from rules.systems.fifth.statblocks.wording import squashed

phrase = PHRASES = Phrases()


def _swallow(draft: Draft) -> None:
    draft.subject = "target"
    draft.new_effect(name=SWALLOWED, grants=list(CARRIED))
    draft.add(Special, hook="swallow")


@phrase(
    "is swallowed (?:by @)? (?:and no longer grappled|and the grapple(?:d condition)? ends)",
    "swallows <TARGET> which is no longer grappled",
)
def _swallowed(draft: Draft, _: Match) -> None:
    _swallow(draft)


@phrase("swallows a <size:SIZE> or smaller target it is grappling")
def _gulp(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(range=60)
    room = Need(test="has_swallowed_fewer", of="self", amount=1)
    draft.require(HELD, Need(test="size_at_most", names=(found["size"],)), room)
    _swallow(draft)


@phrase("while swallowed (?:<TARGET> isn't grappled)?")
def _meanwhile(draft: Draft, _: Match) -> None:
    draft.open_effect, draft.subject = draft.earlier_effect(), "target"


@phrase(
    "has total cover against attacks and other effects outside @",
    """if @ dies <ANY> no longer <ANY> can escape from the corpse <ANY> exiting (?:prone|with
    the prone condition)""",
    "can have only one target swallowed at a time",
)
def _comes_with_it(draft: Draft, _: Match) -> None:
    if draft.earlier_effect().get("name") != SWALLOWED:
        raise NotUnderstoodError
    draft.open_effect, draft.subject = draft.last_effect, "target"


@phrase(
    """(?:while swallowing <TARGET> @)? can't use (?P<what>[a-z]+?) (?:while it has a swallowed
    target|(?=and if @ dies))"""
)
def _mouth_full(draft: Draft, found: Match) -> None:
    draft.not_when_full += [
        e.title for e in draft.block.entries if squashed(e.title) == found["what"]
    ]


@phrase("at the end of @'s next turn <TARGET> takes (?P<harm><HURT>)")
def _digested_once(draft: Draft, found: Match) -> None:
    effect = draft.earlier_effect()
    effect["duration"]["until"] = "source_end"
    effect.extend("afterwards", *hurts(found["harm"]))


@phrase("if that damage doesn't kill it @ disgorges it <ANY> prone")
def _disgorged(draft: Draft, _: Match) -> None:
    draft.earlier_effect()


@phrase(
    """if @ takes <most:N> damage or more on a single turn from <ANY> @ must succeed on a dc <dc:N>
    constitution saving throw at the end of that turn or regurgitate .*"""
)
def _regurgitate(draft: Draft, found: Match) -> None:
    retch = Special(hook="retch", amount=int(found["most"]), dice=found["dc"])
    count = Special(hook="hurt_from_inside")
    draft.earlier_effect().extend(
        "features",
        recurring("Hurts from inside", "dealt_damage", [count]),
        recurring("May be brought up", "turn_end", [retch]),
    )


@phrase("is pulled into @'s space")
def _drawn_in(draft: Draft, _: Match) -> None:
    draft.add(Special, hook="draw_in")


@phrase("when @ moves <TARGET> moves with it costing it no extra movement")
def _borne(draft: Draft, _: Match) -> None:
    draft.earlier_effect().extend("grants", *CARRIED)
    draft.feature.extend("grants", Flag(name="drags_freely"))


@phrase("attaches to (?:the target|it)")
def _attach(draft: Draft, _: Match) -> None:
    draft.subject = "target"
    draft.new_effect(name=LATCHED)
    draft.add(Special, hook="attach")


@phrase("while (?:@ is)? attached")
def _while_attached(draft: Draft, _: Match) -> None:
    draft.open_effect = _latch(draft)


def _latch(draft: Draft) -> Part:
    for part in draft.outcomes:
        if isinstance(part, Part) and part.get("name") == LATCHED:
            return part
    raise NotUnderstoodError


@phrase("can't make [a-z]+? attacks (?P<others>against other targets)?")
def _busy(draft: Draft, found: Match) -> None:
    _latch(draft)
    free = Need(test="condition", of="self", names=(ATTACHED,), unless=True)
    draft.require(any_of(free, Need(test="from_me", names=(LATCHED,))) if found["others"] else free)


@phrase("(?:on its turn @)? can detach itself by (?:spending|using) 5 feet of (?:its)? movement")
def _lets_go(draft: Draft, _: Match) -> None:
    _latch(draft)


@phrase("or a creature within 5 feet of it can detach @ as an action")
def _pulled_off(draft: Draft, _: Match) -> None:
    _latch(draft)["duration"]["ends"] = ("helped",)


@phrase(
    """(?:or a creature within 5 feet of it|a creature) can take an action to try to detach @
    <ANY> dc <dc:N> strength \\(athletics\\) check"""
)
def _prised_off(draft: Draft, found: Match) -> None:
    _latch(draft)["repeat"] = by_check("athletics", int(found["dc"]))


@phrase("halves the damage it takes \\(round down\\) and <TARGET> takes the same amount of damage")
def _shares_harm(draft: Draft, _: Match) -> None:
    _latch(draft)
    halve, share = Alter(how="halve"), Special(hook="pass_on")
    clinging = (Need(test="condition", of="self", names=(ATTACHED,)),)
    draft.companions += (
        recurring("Shared blows", "taking_damage", [halve], needs=clinging, kind="trait"),
        recurring("Shared wounds", "damaged", [share], needs=clinging, kind="trait"),
    )
