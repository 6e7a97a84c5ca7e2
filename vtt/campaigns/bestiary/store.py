"""A campaign's bestiary in the database."""

from functools import cache

import msgspec
from django.db import transaction

from rules.host import system_named
from vtt.accounts.models import Campaign
from vtt.campaigns.bestiary.files import read_item
from vtt.campaigns.bestiary.given import read_side
from vtt.campaigns.bestiary.planning import Plan, plan_import
from vtt.campaigns.bestiary.reading import Reading
from vtt.campaigns.bestiary.shapes import (
    MAX_ENTRIES,
    BestiaryEntry,
    BestiaryItem,
    UnreadItem,
    too_many,
)
from vtt.campaigns.models import Beast


@cache
def starter(system: str) -> list[BestiaryItem]:
    return [read_item(entry, system) for entry in system_named(system).starter_bestiary()]


def stock(campaign: Campaign) -> None:
    """Give a new campaign its system's starter bestiary, if there is one."""
    add(campaign, starter(campaign.system))


def entries(campaign: Campaign) -> list[BestiaryEntry]:
    return [_entry(campaign, beast) for beast in campaign.bestiary.all()]


def find(campaign: Campaign, entry: int) -> BestiaryEntry | None:
    beast = campaign.bestiary.filter(pk=entry).first()
    return _entry(campaign, beast) if beast else None


def unread(campaign: Campaign) -> list[UnreadItem]:
    stored = campaign.bestiary.values_list("side", "sheet")
    return [UnreadItem(side, msgspec.Raw(sheet)) for side, sheet in stored]


def add(campaign: Campaign, items: list[BestiaryItem]) -> list[BestiaryEntry]:
    if campaign.bestiary.count() + len(items) > MAX_ENTRIES:
        raise too_many()
    added = Beast.objects.bulk_create(Beast(campaign=campaign, **_fields(item)) for item in items)
    return [_entry(campaign, beast) for beast in added]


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


def _entry(campaign: Campaign, beast: Beast) -> BestiaryEntry:
    sheet = msgspec.json.decode(beast.sheet, type=system_named(campaign.system).sheet)
    return BestiaryEntry(id=beast.pk, side=read_side(beast.side), sheet=sheet)
