"""Reading characters, and taking them to and from files. Commands make every other change."""

from django.http import HttpResponse, StreamingHttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import plain
from vtt.accounts.guards import SeatView
from vtt.campaigns.characters.files import MAX_BYTES, CharacterFile, read_character, write_character
from vtt.files.transfer import download, received
from vtt.site.api import documented, respond
from vtt.site.errors import ApiError, not_found
from vtt.table import roster, service
from vtt.table.characters.tokens import as_read
from vtt.table.projection.characters import CharacterView, characters_for, readable_by


class Characters(Struct, frozen=True):
    characters: tuple[CharacterView, ...]


class CharacterImport(Struct, frozen=True):
    name: str


class CharactersView(SeatView):
    roles = ("gm", "player")

    @documented(answer=Characters)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Your characters, by name. The GM gets all of them."""
        viewer = roster.viewer_of(self.seat)
        return respond(Characters(characters_for(service.table_of(campaign_id), viewer)))


class CharacterExportView(SeatView):
    roles = ("gm", "player")

    @documented(query={"id": str}, answer=CharacterFile)
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """One of your characters, as a file for another campaign of the same system."""
        if "id" not in request.GET:
            raise ApiError(400, "bad_request", "Say which character, with `id`.")
        readable = readable_by(roster.viewer_of(self.seat), as_read(service.table_of(campaign_id)))
        character = readable.get(request.GET["id"])
        if character is None:
            raise not_found()
        name, file = character.creature.sheet.name, write_character(character)
        return download(request, [file], name, ".character.json", "application/json")


class CharacterImportView(SeatView):
    roles = ("gm", "player")

    @documented(upload=True, answer=CharacterImport, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Make a character from a file, as `make_character` would."""
        with received(request, MAX_BYTES) as upload:
            file = read_character(upload.path.read_bytes(), service.table_of(campaign_id).rules)
        parts = {name: plain(getattr(file, name)) for name in ("sheet", "gear", "money", "notes")}
        service.perform(self.seat, {"type": "make_character", **parts})
        return respond(CharacterImport(file.sheet["name"]), 201)
