"""A command at work: the table as it will be if nothing refuses it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from msgspec.structs import replace

import rules
from rules import Game, Refusal
from rules.host import Command, Creature, RefusedError, alone
from vtt.table.changes import Patch
from vtt.table.happenings import Announced, AnyHappening, Played
from vtt.table.moment import Moment
from vtt.table.projection.view import Projectors
from vtt.table.protocol.frames import Participant
from vtt.table.state import Change, Scene, Table
from vtt.table.whereabouts import is_apart, looking_otherwise

NO_SUCH_CREATURE = "There is no such creature in this scene."


class Lookups(Protocol):
    """What a command may look up beyond the table."""

    view: Projectors

    def is_gm_here(self) -> bool: ...

    def moment_at(self, seq: int) -> Moment: ...

    def happenings_of(self, seq: int) -> tuple[AnyHappening, ...]: ...

    def reverse_of(self, seq: int) -> Patch: ...

    def participant(self, seat: int) -> Participant | None: ...

    def last_seq_by(self, at: float) -> int: ...


def _accepted(outcome: rules.Applied | Refusal) -> rules.Applied:
    if isinstance(outcome, Refusal):
        raise RefusedError(outcome.code, outcome.message, outcome.rule, fault=outcome.fault or None)
    return outcome


def _stirs(before: Game, after: Game) -> bool:
    """Whether a creature has moved, or there is a combat."""
    moved = (one.at != before.creatures.get(id, one).at for id, one in after.creatures.items())
    return after.combat is not None or any(moved)


@dataclass
class Draft:
    table: Table
    seq: int
    at: float
    participant: Participant
    dice: rules.Dice
    lookups: Lookups
    perform: Callable[["Draft", dict[str, Any]], None]
    """Runs another command as part of this one, with the same check of who may."""
    scene_id: str | None = None
    force: bool = False
    as_of: int | None = None
    happenings: list[AnyHappening] = field(default_factory=list)
    reverts: int | None = None
    undoable: bool = True
    """If not, undo passes over the entry. It may then only replace values that earlier entries'
    reverses do not depend on: it must not add or remove a key."""
    by_table: bool = False
    """Tactics chose the command, so it is judged as a player's would be."""
    as_one: Change | None = None
    """What an undo of the entry takes back, where that is a turn that the table played."""

    def scene(self, wanted: str | None = None) -> Scene:
        """The scene named, or else the one that the command was sent to."""
        wanted = wanted or self.scene_id
        if scene := self.table.scene(wanted):
            return scene
        raise RefusedError(
            "no_scene", "There is no such scene." if wanted else "No scene is shown."
        )

    def creature(self, id: str) -> Creature:
        """From the command's scene. Refuses an id that is not there."""
        if creature := self.scene().game.creatures.get(id):
            return creature
        raise RefusedError("invalid_target", NO_SUCH_CREATURE)

    def refuse_if_paused(self, *, on_the_board: bool = True) -> None:
        """Stops a player while the GM has paused, or on the board while no GM is here."""
        if self.participant.role == "gm":
            return
        if self.table.settings.paused:
            raise RefusedError("paused", "The GM has paused the table.")
        if on_the_board and self.table.needs_a_gm() and not self.lookups.is_gm_here():
            raise RefusedError("paused", "The board is paused until the GM is back.")

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_scene(self, scene: Scene, **fields: Any) -> None:
        self.change(scenes={**self.table.scenes, scene.id: replace(scene, **fields)})

    def play(self, command: dict[str, Any] | Command, scene_id: str | None = None) -> None:
        """Has the rules judge a command in a scene, and logs its events."""
        scene = self.scene(scene_id)
        applied = self._apply(scene, command, force=self.force)
        if scene.still and _stirs(scene.game, applied.game):
            message = "Nobody can move or fight behind a picture. Use the scene as a map first."
            raise RefusedError("no_scene", message)
        if events := applied.events:
            self.happenings.append(
                Played(
                    scene=scene.id,
                    shown=scene.id == self.table.shown,
                    open_statistics=self.table.settings.open_statistics,
                    events=events,
                    system=self.table.system,
                    but_for=looking_otherwise(self.table, scene.id),
                )
            )

    def arrange(self, command: dict[str, Any] | Command, scene_id: str | None = None) -> Game:
        """A step in one of the table's own commands: it has no line, and cannot be `disabled`."""
        return self._apply(self.scene(scene_id), command, force=True).game

    def _apply(
        self, scene: Scene, command: dict[str, Any] | Command, *, force: bool
    ) -> rules.Applied:
        gm = self.participant.role == "gm" and not self.by_table
        outcome = rules.apply(scene.game, command, self.dice, force=force, whole_map=gm)
        applied = _accepted(outcome)
        self.change_scene(scene, game=applied.game)
        return applied

    def apply_alone(
        self, creature: Creature, command: dict[str, Any], *, force: bool = False
    ) -> rules.Applied:
        """Judges a command for a creature that is on no board. The table is not changed."""
        game = alone(self.table.options, creature)
        return _accepted(rules.apply(game, command, self.dice, force=force))

    def announce(self, text: str, sides: tuple[str, ...] | None = None) -> None:
        """With `sides`, a split party hears it only in the scene that the command was sent to."""
        said, table = Announced(text=text, sides=sides), self.table
        if sides and table.split.groups:
            scene = self.scene_id if is_apart(table, self.scene_id) else table.shown
            but_for = looking_otherwise(table, scene)
            said = replace(said, scene=scene, shown=scene == table.shown, but_for=but_for)
        self.happenings.append(said)

    def refuse_if_given_before(self, seq: int, message: str) -> None:
        """Refuses a command whose sender says that they had not yet seen the entry `seq`."""
        if self.as_of is not None and self.as_of < seq:
            raise RefusedError("stale", message)

    def seated(self, seat: int) -> Participant:
        participant = self.lookups.participant(seat)
        if participant is None or participant.role == "spectator":
            raise RefusedError("invalid_target", f"Nobody plays in seat {seat}.")
        return participant

    def owner_for(self, seat: int | None) -> int | None:
        """The `owner` of a creature that is given to this seat. A GM's creatures have none."""
        return seat if seat is not None and self.seated(seat).role == "player" else None
