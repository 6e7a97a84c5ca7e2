"""The events that the log stores, in full. Projection decides who hears of each."""

from msgspec import Struct

from rules.host import PARTY, Roll, Witnessed

NO_SCENE = ""
"""The scene of what a character does while it has no token on show."""


class Happening(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The log stores each kind under its tag."""


class Played(Happening, frozen=True, kw_only=True, tag="played"):
    """Events of the rules, with what decided at that moment how much of them may be told."""

    scene: str
    shown: bool
    open_statistics: bool
    events: tuple[Witnessed, ...]
    system: str = "sightline"
    """Whose words tell of them."""
    but_for: tuple[int, ...] = ()
    """The seats of a split party for which `shown` is the other way round."""
    part_of: int | None = None
    """The earlier entry with which this one is undone: its turn or its move began there."""


class Voice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Who somebody speaks as."""

    name: str
    portrait: str = ""
    token: str | None = None
    """The creature on the board, if it has one."""
    seen_by: tuple[str, ...] = ()
    """The sides that had that creature in view."""
    by_gm: bool = False


class Said(Happening, frozen=True, kw_only=True, tag="said"):
    seat: int
    name: str
    text: str
    to: dict[int, str] = {}
    """For a whisper: the seats that hear it, with their names."""
    aside: bool = False
    """Said by a spectator."""
    voice: Voice | None = None
    emote: bool = False
    """It tells what the speaker does."""
    rolls: tuple[Roll, ...] = ()
    """Those within the sentence, whose totals `text` has."""


class Rolled(Happening, frozen=True, kw_only=True, tag="rolled"):
    seat: int
    name: str
    roll: Roll
    secret: bool = False
    to: dict[int, str] = {}
    """For a whispered roll: the seats that see it besides the GM, with their names."""


class Shared(Happening, frozen=True, kw_only=True, tag="shared"):
    title: str
    seats: tuple[int, ...]


class Announced(Happening, frozen=True, kw_only=True, tag="announced"):
    text: str
    sides: tuple[str, ...] | None = None
    """The sides that are told, besides the GM; None for everybody."""
    to_gm: str = ""
    to_sides: dict[str, str] = {}
    """Fuller words than `text`, for those who may know more."""
    for_gm: bool = True
    scene: str | None = None
    """The one that it concerns, where a party in several might take it for another."""
    shown: bool = True
    but_for: tuple[int, ...] = ()
    """As for `Played`: who was there to hear it."""
    reverts: tuple[int, ...] = ()
    """The entries that it takes back."""
    reverts_for: dict[str, tuple[int, ...]] = {}
    """By side, those of them of which that side was told."""

    @classmethod
    def to_seats(cls, seats: tuple[int, ...], text: str) -> "Announced":
        return cls(text=text, for_gm=False, shown=False, but_for=seats)

    def told_to(self, side: str | None, *, gm: bool) -> str:
        """Spectators who are shown everything get the party's words."""
        return (self.to_gm if gm else self.to_sides.get(side or PARTY)) or self.text

    def reverted_for(self, side: str | None, *, gm: bool) -> tuple[int, ...]:
        return self.reverts if gm else self.reverts_for.get(side or PARTY, ())


AnyHappening = Played | Said | Rolled | Shared | Announced
