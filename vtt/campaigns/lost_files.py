"""The pictures and sounds that a campaign uses and the disk no longer has."""

import json

from django.http import HttpResponseBase

from vtt.accounts.models import Campaign
from vtt.maps.storage import pyramid_of, upload_path
from vtt.site.systems import find_system
from vtt.sounds.storage import find_sound
from vtt.table import service
from vtt.table.state import Scene

_MOST_IN_A_HEADER = 5


def lost_files(campaign: Campaign) -> list[str]:
    """A sentence for each. None are known of a campaign whose system is missing."""
    if find_system(campaign.system) is None:
        return []
    table, key = service.table_of(campaign.pk), campaign.pk
    scenes = (each for each in table.scenes.values() if not each.deleted)
    pictures = (p.name for id, p in table.pictures.items() if not upload_path(key, id).exists())
    sounds = (s.name for id, s in table.soundtrack.sounds.items() if not find_sound(key, id))
    return [
        *(warning for each in scenes for warning in lost_picture(key, each)),
        *(f"The file of the picture “{name}” is lost." for name in pictures),
        *(f"The file of the sound “{name}” is lost." for name in sounds),
    ]


def lost_picture(campaign_id: str, scene: Scene) -> list[str]:
    if scene.picture is None or pyramid_of(campaign_id, scene.picture.id).source.exists():
        return []
    return [f"The picture of the scene “{scene.name}” is lost. Give it the picture again."]


def warn(response: HttpResponseBase, warnings: list[str]) -> None:
    """A download has no other place for them than a header, where they stand as a JSON list."""
    if warnings:
        response["Sightline-Warnings"] = json.dumps(warnings[:_MOST_IN_A_HEADER])
