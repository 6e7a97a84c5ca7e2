"""Who is looking, and so which knowledge they get."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.host import PARTY
from vtt.accounts.roles import Role
from vtt.table.state import Table
from vtt.table.whereabouts import SPECTATORS, creatures_of, is_involved, scene_apart, scene_of


class Audience(NamedTuple):
    """All who are sent the same view. With no `side`, nothing on the board is hidden."""

    side: str | None
    gm: bool = False
    scene: str | None = None
    """A scene that the GM has turned to; None follows the one shown."""
    seat: int | None = None
    """Whose way through a split party's scenes it follows, as in `whereabouts`."""

    def shared(self, table: Table) -> "Audience":
        """Without a seat that makes no difference to the view, so that others can share it."""
        return self if is_involved(table, self.seat) else Audience(self.side, self.gm, self.scene)

    def scene_id(self, table: Table) -> str | None:
        return self.scene or scene_apart(table, self.seat) or table.shown


GM = Audience(None, gm=True)
EVERYTHING = Audience(None)


class Viewer(NamedTuple):
    """A seat and what it has asked to look at. Spectators have none, so as to share frames."""

    role: Role
    seat: int | None = None
    scene: str | None = None
    side: str | None = None

    @property
    def follows(self) -> int | None:
        """Its `Audience.seat`. One who came as a player might sees only what a new player would."""
        if self.role == "spectator":
            return SPECTATORS if self.side is None else None
        return self.seat if self.role == "player" else None

    def audience(self, table: Table) -> Audience:
        if self.role == "gm":
            scene = self.scene if table.scene(self.scene) else None
            return Audience(self.side, gm=self.side is None, scene=scene)
        if self.role == "spectator" or self.seat is None:
            return Audience(self.side or table.spectating.side, seat=self.follows).shared(table)
        return Audience(side_of(table, self.seat), seat=self.seat).shared(table)


SPECTATOR = Viewer("spectator")
PARTY_SPECTATOR = Viewer("spectator", side=PARTY)
"""One who came as a player might, and so sees as the party whatever the others are shown."""


def as_aired(delayed: Table, present: Table) -> Table:
    """Spectators get today's settings, except that a wider view waits out their delay too."""
    side = present.spectating.side if delayed.spectating.side is None else delayed.spectating.side
    spectating = replace(present.spectating, side=side)
    return delayed if spectating == delayed.spectating else replace(delayed, spectating=spectating)


def side_of(table: Table, seat: int) -> str:
    """A player with creatures on two sides sees through the one that has to act."""
    scene = scene_of(table, seat)
    if scene is not None:
        game = scene.game
        acting = game.prompt.actor if game.prompt else game.combat and game.combat.turn
        creature = game.creatures.get(acting or "")
        if creature is not None and creature.owner == seat and not creature.hidden:
            return creature.side
    kept = table.side_kept_by(seat)
    held = {one.side for one in creatures_of(scene, seat)} if seat in table.split.places else ()
    return min(held) if held and kept not in held else kept
