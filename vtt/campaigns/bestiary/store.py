"""A campaign's bestiary in the database."""

from functools import cache
from importlib.resources import files

import msgspec
from django.db import transaction

from rules.host import read_json
from rules.systems.sightline import Sheet
from vtt.accounts.models import Campaign
from vtt.campaigns.bestiary.files import read_item
from vtt.campaigns.bestiary.planning import Plan, plan_import
from vtt.campaigns.bestiary.reading import Reading
from vtt.campaigns.bestiary.shapes import MAX_ENTRIES, BestiaryEntry, BestiaryItem, too_many
from vtt.campaigns.models import Beast


@cache
def starter() -> list[BestiaryItem]:
    exported = read_json((files(__package__) / "starter.json").read_bytes())
    return [read_item(entry) for entry in exported["entries"]]


def stock(campaign: Campaign) -> None:
    """Give a new campaign the starter bestiary."""
    add(campaign, starter())


def entries(campaign: Campaign) -> list[BestiaryEntry]:
    return [_entry(beast) for beast in campaign.bestiary.all()]


def add(campaign: Campaign, items: list[BestiaryItem]) -> list[BestiaryEntry]:
    if campaign.bestiary.count() + len(items) > MAX_ENTRIES:
        raise too_many()
    added = Beast.objects.bulk_create(Beast(campaign=campaign, **_fields(item)) for item in items)
    return [_entry(beast) for beast in added]


def change(campaign: Campaign, entry: int, item: BestiaryItem) -> bool:
    return bool(campaign.bestiary.filter(pk=entry).update(**_fields(item)))


def merge(campaign: Campaign, reading: Reading, *, skip_unreadable: bool) -> Plan:
    """Add a file's creatures, or update the entries of their names: all of them, or none."""
    with transaction.atomic():
        plan = plan_import(reading, entries(campaign))
        if plan.unreadable and not skip_unreadable:
            raise plan.unreadable[0].error()
        for old, new in plan.updated:
            change(campaign, old.id, new)
        add(campaign, plan.added)
    return plan


def _fields(item: BestiaryItem) -> dict[str, str]:
    return {"side": item.side, "sheet": msgspec.json.encode(item.sheet).decode()}


def _entry(beast: Beast) -> BestiaryEntry:
    sheet = msgspec.json.decode(beast.sheet, type=Sheet)
    return msgspec.convert({"id": beast.pk, "side": beast.side, "sheet": sheet}, BestiaryEntry)
