"""The one place that decides what a seat may do."""

from msgspec import Struct

from rules import Refusal
from rules.host import RefusedError
from vtt.table.commands.base import TableCommand
from vtt.table.protocol.frames import Order, Participant
from vtt.table.state import Table
from vtt.table.whereabouts import scene_of

_ONLY_WATCH = "Spectators can only watch."
MUTED = Refusal("muted", "The GM has muted you.")


def is_muted(table: Table, participant: Participant) -> bool:
    return participant.role != "gm" and participant.seat in table.muted


def check_order(participant: Participant, order: Order) -> None:
    if participant.role != "gm" and (order.force or order.scene is not None):
        raise RefusedError("forbidden", "Only the GM can force a command or send it to a scene.")


def check_command(
    table: Table, participant: Participant, kind: type[Struct], actor: object
) -> None:
    by_creature = "actor" in kind.__struct_fields__
    if issubclass(kind, TableCommand):
        roles = kind.roles
    else:
        roles = ("gm", "player") if by_creature else ("gm",)
    if participant.role not in roles:
        who = "a player" if "gm" not in roles else "the GM"
        watching = _ONLY_WATCH if participant.role == "spectator" else None
        raise RefusedError("forbidden", watching or f"Only {who} can do that.")
    if is_muted(table, participant) and issubclass(kind, TableCommand) and kind.is_speech:
        raise RefusedError(MUTED.code, MUTED.message)
    if participant.role == "gm" or not by_creature or not isinstance(actor, str):
        return
    check_plays(table, participant, actor)


def check_plays(table: Table, participant: Participant, actor: str) -> None:
    """The answer is the same whether the creature is another's, behind a picture or nowhere."""
    if participant.role == "spectator":  # One who was a player may still be a creature's owner.
        raise RefusedError("forbidden", _ONLY_WATCH)
    scene = scene_of(table, participant.seat)
    creature = scene.game.creatures.get(actor) if scene and not scene.still else None
    if creature is None or creature.hidden or creature.owner != participant.seat:
        raise RefusedError("forbidden", "That creature is not yours to command.")
