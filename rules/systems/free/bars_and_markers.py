"""What a player keeps up on their own token: its bars, its markers and its auras."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.engine.attempt import AnyAttempt
from rules.engine.conditions import Dead
from rules.engine.effects import give_from_now, relieve
from rules.engine.gm_command import refusing_faults
from rules.engine.health import set_health
from rules.engine.play import AnyPlay
from rules.engine.pools import set_pool
from rules.engine.sheets import read_condition
from rules.events import Damaged, Declared, Healed
from rules.refusal import RefusedError
from rules.state.effects import EffectTerms, Rounds
from rules.state.sheet import Amount, Feet, Name
from rules.systems.free.formulas import folded
from rules.systems.free.sheet import MOST_AURAS, MOST_OWN_BARS, Aura, Colour
from rules.systems.free.unjudged import OnTheCard
from rules.systems.free.values import entries, entry_named, left_of


class MarkedDead(Dead):
    """The one marker that means something: it sees nothing, and its turns are passed over."""

    def begin(self, play: AnyPlay, id: str, dc: int | None) -> None:
        """Its bars stay as they are."""

    def end(self, play: AnyPlay, id: str) -> None:
        """Its bars stay as they are."""


class ChangeBar(OnTheCard, frozen=True, kw_only=True, tag="bar"):
    """Sets a bar `to` a value or changes it `by` one, within 0 and its most. Unnamed, the first."""

    bar: Name | None = None
    to: Amount | None = None
    by: Annotated[int, Meta(ge=-1_000_000_000, le=1_000_000_000)] | None = None

    label = "Bar"

    def check_form(self, attempt: AnyAttempt) -> None:
        if (self.to is None) == (self.by is None):
            raise RefusedError("bad_command", 'A bar is changed with one of "to" and "by".')

    def _wanted(self, now: int) -> int:
        return now + (self.by or 0) if self.to is None else self.to

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        if self.bar is None or folded(self.bar) == folded(attempt.options.health_name):
            self._change_health(play)
        else:
            self._change_other(play, self.bar)

    def _change_health(self, play: AnyPlay) -> None:
        was = play[self.actor].health
        set_health(play, self.actor, self._wanted(was))
        if (change := self._wanted(was) - was) < 0:
            play.tell(Damaged(target=self.actor, amount=-change))
        elif (change := play[self.actor].health - was) > 0:
            play.tell(Healed(target=self.actor, amount=change))

    def _change_other(self, play: AnyPlay, name: str) -> None:
        token = play[self.actor]
        bar = entry_named(entries(play.game.options.bars, token.sheet.bars), name)
        if bar is None:
            raise RefusedError("bad_command", f'{token.sheet.name} has no bar called "{name}".')
        was, bars = left_of(token, bar), token.sheet.bars | {bar.key: bar.value}
        if len(bars) > MOST_OWN_BARS:
            raise RefusedError("too_many", f"The limit is {MOST_OWN_BARS} bars on one sheet.")
        play.change(self.actor, sheet=replace(token.sheet, bars=bars))
        set_pool(play, self.actor, bar.key, self._wanted(was))
        if (now := left_of(play[self.actor], bar)) != was:
            verb = f"{'gains' if now > was else 'loses'} {abs(now - was)} {bar.name}, and has {now}"
            play.tell(Declared(actor=self.actor, action="bar", verb=verb, private=True))


class PutMarker(OnTheCard, frozen=True, kw_only=True, tag="marker"):
    """With `rounds`, it ends that many rounds from now."""

    name: Name
    on: bool = True
    rounds: Rounds | None = None

    label = "Marker"

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        with refusing_faults():
            name = read_condition(play.system, self.name, "name", play[self.actor])
        if self.on:
            give_from_now(play, self.actor, EffectTerms(name=name, rounds=self.rounds))
        else:
            relieve(play, self.actor, name)


class PutAura(OnTheCard, frozen=True, kw_only=True, tag="aura"):
    """It replaces an aura of the same name. Without `reach`, it takes that one away."""

    name: Name
    reach: Feet | None = None
    colour: Colour = "#e0b040"

    label = "Aura"

    def begin(self, play: AnyPlay, attempt: AnyAttempt) -> None:
        sheet = play[self.actor].sheet
        auras = [aura for aura in sheet.auras if folded(aura.name) != folded(self.name)]
        if self.reach is not None:
            auras.append(Aura(self.name, self.reach, self.colour))
        if len(auras) > MOST_AURAS:
            raise RefusedError("too_many", f"The limit is {MOST_AURAS} auras on one creature.")
        if tuple(auras) != sheet.auras:
            play.change(self.actor, sheet=replace(sheet, auras=tuple(auras)))
            verb = f"{'loses' if self.reach is None else 'has'} the aura “{self.name}”"
            play.tell(Declared(actor=self.actor, action="aura", verb=verb))
