"""Chat, dice and handouts."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta

from rules.host import DiceError, RefusedError, roll_expression
from vtt.table.characters.tokens import played_by
from vtt.table.commands.base import Id, TableCommand, within_limit
from vtt.table.commands.characters import character_for
from vtt.table.commands.draft import Draft
from vtt.table.happenings import Rolled, Said, Shared
from vtt.table.state import Handout, SeatNumber

CHAT_LENGTH = 4000
HANDOUTS = 500

Hearers = Annotated[tuple[SeatNumber, ...], Meta(max_length=50)]


class Chat(TableCommand, frozen=True, kw_only=True, tag="chat"):
    """With `to`, a whisper to those seats. A spectator speaks only to spectators and GMs."""

    roles: ClassVar = ("gm", "player", "spectator")
    is_speech: ClassVar = True
    text: str
    to: Hearers = ()

    def run(self, draft: Draft) -> None:
        participant, aside = draft.participant, draft.participant.role == "spectator"
        if aside and not draft.table.spectating.chat:
            raise RefusedError("forbidden", "The GM has switched the spectators’ chat off.")
        if aside and self.to:
            raise RefusedError("forbidden", "Spectators cannot whisper.")
        if not self.text.strip() or len(self.text) > CHAT_LENGTH:
            raise RefusedError("bad_command", f"A message has 1 to {CHAT_LENGTH:,} characters.")
        to = {seat: draft.seated(seat).name for seat in self.to}
        draft.happenings.append(
            Said(seat=participant.seat, name=participant.name, text=self.text, to=to, aside=aside)
        )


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
            roll = roll_expression(self.dice, draft.dice, values=self._values(draft))
        except DiceError as error:
            raise RefusedError("bad_command", str(error)) from None
        participant, secret = draft.participant, self.secret or bool(to)
        draft.happenings.append(
            Rolled(seat=participant.seat, name=participant.name, roll=roll, secret=secret, to=to)
        )

    def _values(self, draft: Draft) -> Mapping[str, int]:
        table = draft.table
        id = self.character or played_by(table, draft.participant.seat)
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
