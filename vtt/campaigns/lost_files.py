"""The pictures and sounds that a campaign uses and the disk no longer has."""

import json
from collections.abc import Iterator

from django.http import HttpResponseBase

from vtt.accounts.models import Campaign
from vtt.campaigns.models import PageText
from vtt.maps.storage import ID, pyramid_of, upload_path
from vtt.site.systems import find_system
from vtt.sounds.storage import find_sound
from vtt.table import service
from vtt.table.state import UPLOADED, Scene, Table

_MOST_IN_A_HEADER = 5


def lost_files(campaign: Campaign) -> list[str]:
    """A sentence for each. None are known of a campaign whose system is missing."""
    if find_system(campaign.system) is None:
        return []
    table, key = service.table_of(campaign.pk), campaign.pk
    scenes = (each for each in table.scenes.values() if not each.deleted)
    uploads = dict(_uploads(key, table))
    pictures = (
        what
        for id, what in uploads.items()
        if ID.fullmatch(id) and not upload_path(key, id).exists()
    )
    sounds = (s.name for id, s in table.soundtrack.sounds.items() if not find_sound(key, id))
    return [
        *(warning for each in scenes for warning in lost_picture(key, each)),
        *(f"The file of {what} is lost." for what in pictures),
        *(f"The file of the sound “{name}” is lost." for name in sounds),
    ]


def _uploads(campaign: str, table: Table) -> Iterator[tuple[str, str]]:
    """The id of each uploaded picture that is in use, with what to call it."""
    texts = PageText.objects.filter(page__campaign=campaign, page__deleted=False)
    showing = texts.filter(markdown__contains="](upload:")
    for markdown, title, kept in showing.values_list("markdown", "page__title", "page__pictures"):
        shown = (id for id in kept if f"](upload:{id})" in markdown)
        yield from ((id, f"a picture in the page “{title}”") for id in shown)
    for handout in table.handouts.values():
        if handout.picture:
            yield handout.picture, f"a picture in the page “{handout.title}”"
    boards = (each.game.creatures for each in table.scenes.values() if not each.deleted)
    creatures = [one for board in boards for one in board.values()]
    for one in (*creatures, *(each.creature for each in table.characters.values())):
        if one.sheet.portrait.startswith(UPLOADED):
            yield one.sheet.portrait.removeprefix(UPLOADED), f"the portrait of {one.sheet.name}"
    yield from ((id, f"the picture “{each.name}”") for id, each in table.pictures.items())


def lost_picture(campaign_id: str, scene: Scene) -> list[str]:
    if scene.picture is None or pyramid_of(campaign_id, scene.picture.id).source.exists():
        return []
    return [f"The picture of the scene “{scene.name}” is lost. Give it the picture again."]


def warn(response: HttpResponseBase, warnings: list[str]) -> None:
    """A download has no other place for them than a header, where they stand as a JSON list."""
    if warnings:
        response["Sightline-Warnings"] = json.dumps(warnings[:_MOST_IN_A_HEADER])
