"""A character steps onto the board, or rolls or acts wherever it is."""

from typing import Any, ClassVar, Literal

from rules.host import Creature, Enter, Name, RefusedError, Square, carried
from vtt.table.characters.tokens import is_on_show, scene_on_show, token_on_show, tokens_in
from vtt.table.commands.base import Id, TableCommand, new_creature_id
from vtt.table.commands.characters import change_character, character_for
from vtt.table.commands.draft import Draft
from vtt.table.happenings import NO_SCENE, Played
from vtt.table.projection.audience import side_of


def _playable(draft: Draft, id: str) -> Creature:
    character = character_for(draft, id)
    if not character.approved:
        message = f"The GM has not yet approved {character.creature.sheet.name}."
        raise RefusedError("forbidden", message)
    draft.refuse_if_paused(on_the_board=False)
    return character.creature


class PlaceCharacter(TableCommand, frozen=True, kw_only=True, tag="place_character"):
    """It goes beside its side. Only the GM may say `at`, or place the first of a side."""

    roles: ClassVar = ("gm", "player")
    character: Id
    at: Square | None = None

    def run(self, draft: Draft) -> None:
        creature, scene = _playable(draft, self.character), draft.scene()
        game, name = scene.game, creature.sheet.name
        friends = [c for c in game.creatures.values() if c.side == creature.side and not c.hidden]
        if any(tokens_in(scene, self.character)):
            raise RefusedError("invalid_target", f"{name} is already in this scene.")
        if draft.participant.role != "gm":
            self._check_player(draft, creature, friends)
        first = min(friends, key=lambda one: one.serial, default=None)
        at = self.at or (first.at if first else (game.board.width // 2, game.board.height // 2))
        draft.announce(
            f"{name} enters.", (creature.side,) if is_on_show(draft.table, scene) else ()
        )
        id = new_creature_id() if creature.id in game.creatures else creature.id
        draft.play(Enter(creature=creature, id=id, at=at))

    def _check_player(self, draft: Draft, creature: Creature, friends: list[Creature]) -> None:
        seat = draft.participant.seat
        draft.refuse_if_paused()
        if self.at is not None:
            raise RefusedError("forbidden", "Only the GM chooses the square.")
        if not friends or side_of(draft.table, seat) != creature.side:
            raise RefusedError("forbidden", "The party is not here yet. Ask the GM to place you.")
        if any(c.owner == seat and c.character and "dead" not in c.conditions for c in friends):
            message = "You already have a character here. Ask the GM to place another."
            raise RefusedError("forbidden", message)


class RollCharacter(TableCommand, frozen=True, kw_only=True, tag="roll_character"):
    """The rules' `check`. With no token on show, only the character's own side hears of it."""

    roles: ClassVar = ("gm", "player")
    character: Id
    ability: Name
    kind: Literal["check", "save"] = "check"

    def run(self, draft: Draft) -> None:
        check = {"type": "check", "ability": self.ability, "kind": self.kind}
        _play_anywhere(draft, self.character, check)


class ActAsCharacter(TableCommand, frozen=True, kw_only=True, tag="act_as_character"):
    """An action, without its `actor`, of those that the system allows with or without a token."""

    roles: ClassVar = ("gm", "player")
    character: Id
    action: dict[str, Any]

    def run(self, draft: Draft) -> None:
        character_for(draft, self.character)
        if self.action.get("type") not in draft.table.rules.commands_without_token():
            raise RefusedError("bad_command", "That action needs a token on the board.")
        _play_anywhere(draft, self.character, self.action)


def _play_anywhere(draft: Draft, id: str, action: dict[str, Any]) -> None:
    """Its token on show takes the action or, if there is none, the character alone."""
    creature, table = _playable(draft, id), draft.table
    scene, token = scene_on_show(table, id), token_on_show(table, id)
    if scene and token:
        draft.play(action | {"actor": token.id}, scene.id)
        return
    game, events = draft.apply_alone(creature, action | {"actor": creature.id}, force=draft.force)
    change_character(draft, id, creature=carried(game, creature.id))
    draft.happenings.append(
        Played(
            scene=NO_SCENE,
            shown=True,
            open_statistics=False,
            events=events,
            system=table.system,
        )
    )
