"""Chat, dice and handouts."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.host import DiceError, RefusedError, Roll, roll_expression
from vtt.table.characters.tokens import played_by
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.characters import character_for
from vtt.table.commands.draft import Draft
from vtt.table.commands.voices import Speaker, voice_of
from vtt.table.happenings import Rolled, Said, Shared
from vtt.table.state import Handout, SeatNumber

CHAT_LENGTH = 4000
ROLLS_A_LINE = 10
_IN_BRACKETS = re.compile(r"\[\[([^\[\]]{1,200})\]\]")
_LOOKS_LIKE_DICE = re.compile(r"\b\d*d\d", re.IGNORECASE)
HANDOUTS = 500

Hearers = Annotated[tuple[SeatNumber, ...], Meta(max_length=50)]


class Chat(TableCommand, frozen=True, kw_only=True, tag="chat"):
    """With `to`, a whisper to those seats. A spectator speaks only to spectators and GMs.

    Dice in double brackets, as in `I hit for [[2d6 + 3]]`, are rolled.
    """

    roles: ClassVar = ("gm", "player", "spectator")
    is_speech: ClassVar = True
    text: str
    to: Hearers = ()
    speaker: Speaker | None = None
    emote: bool = False

    def run(self, draft: Draft) -> None:
        participant, aside = draft.participant, draft.participant.role == "spectator"
        if aside and not draft.table.spectating.chat:
            raise RefusedError("forbidden", "The GM has switched the spectators’ chat off.")
        if aside and (self.to or self.speaker):
            raise RefusedError("forbidden", "Spectators cannot whisper, or speak as another.")
        if not self.text.strip() or len(self.text) > CHAT_LENGTH:
            raise RefusedError("bad_command", f"A message has 1 to {CHAT_LENGTH:,} characters.")
        to = {seat: draft.seated(seat).name for seat in self.to}
        voice = voice_of(draft, self.speaker) if self.speaker else None
        text, rolls = (self.text, ()) if aside else self._rolled(draft)
        draft.happenings.append(
            Said(
                seat=participant.seat,
                name=participant.name,
                text=text,
                to=to,
                aside=aside,
                voice=voice,
                emote=self.emote,
                rolls=rolls,
            )
        )

    def _rolled(self, draft: Draft) -> tuple[str, tuple[Roll, ...]]:
        """The text with each roll's total in its place. Brackets round anything else stay."""
        rolls: list[Roll] = []

        def total(found: re.Match[str]) -> str:
            values = _values(draft, self.speaker.character if self.speaker else None)
            try:
                roll = roll_expression(found[1], draft.dice, values=values)
            except DiceError as error:
                if _LOOKS_LIKE_DICE.search(found[1]):
                    raise RefusedError("bad_command", str(error)) from None
                return found[0]
            rolls.append(roll)
            within_limit(len(rolls), ROLLS_A_LINE, "rolls in one message")
            return str(roll.total)

        return _IN_BRACKETS.sub(total, self.text), tuple(rolls)


class RollDice(TableCommand, frozen=True, kw_only=True, tag="roll"):
    """A `secret` roll is seen by the GM and by whoever made it; with `to`, by those seats too.

    `@name` reads the numbers of `character`, or else of the one that the sender plays.
    """

    roles: ClassVar = ("gm", "player")
    is_speech: ClassVar = True
    dice: str
    character: Id | None = None
    secret: bool = False
    to: Hearers = ()

    def run(self, draft: Draft) -> None:
        to = {seat: draft.seated(seat).name for seat in self.to}
        try:
            roll = roll_expression(self.dice, draft.dice, values=_values(draft, self.character))
        except DiceError as error:
            raise RefusedError("bad_command", str(error)) from None
        participant, secret = draft.participant, self.secret or bool(to)
        draft.happenings.append(
            Rolled(seat=participant.seat, name=participant.name, roll=roll, secret=secret, to=to)
        )


def _values(draft: Draft, character: str | None) -> Mapping[str, int]:
    table = draft.table
    id = character or played_by(table, draft.participant.seat)
    if id is None:
        return {}
    return table.rules.roll_values(table.options, character_for(draft, id).creature)


class PutHandout(TableCommand, frozen=True, kw_only=True, tag="put_handout"):
    id: Id
    handout: Handout

    def run(self, draft: Draft) -> None:
        before = draft.table.handouts
        handouts = {**before, self.id: self.handout}
        within_limit(len(handouts), HANDOUTS, "handouts")
        draft.change(handouts=handouts)
        if self.handout.seats and self.handout != before.get(self.id):
            draft.happenings.append(Shared(title=self.handout.title, seats=self.handout.seats))


class RemoveHandout(TableCommand, frozen=True, kw_only=True, tag="remove_handout"):
    id: Id

    def run(self, draft: Draft) -> None:
        handouts = draft.table.handouts
        draft.change(handouts={key: each for key, each in handouts.items() if key != self.id})
