"""A campaign's bestiary in the database."""

from functools import cache
from importlib.resources import files

import msgspec
from django.db import transaction

from rules.systems.sightline import Sheet
from vtt.accounts.models import Campaign
from vtt.campaigns.bestiary.cells import plain
from vtt.campaigns.bestiary.files import read_bestiary
from vtt.campaigns.bestiary.shapes import MAX_ENTRIES, BestiaryEntry, BestiaryItem, too_many
from vtt.campaigns.models import Beast


@cache
def starter() -> list[BestiaryItem]:
    return read_bestiary((files(__package__) / "starter.json").read_bytes()).items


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


def merge(campaign: Campaign, items: list[BestiaryItem]) -> int:
    """Add the items, each in place of an entry of its name if there is one. Gives how many were."""
    with transaction.atomic():
        known: dict[str, list[BestiaryEntry]] = {}
        for entry in entries(campaign):
            known.setdefault(plain(entry.sheet.name), []).append(entry)
        new = []
        for item in items:
            if not (namesakes := known.get(plain(item.sheet.name))):
                new.append(item)
                continue
            old = namesakes.pop(0)
            # A spreadsheet of statistics seldom names portraits, and should not wipe them.
            sheet = msgspec.structs.replace(
                item.sheet, portrait=item.sheet.portrait or old.sheet.portrait
            )
            change(campaign, old.id, BestiaryItem(side=item.side, sheet=sheet))
        add(campaign, new)
    return len(items) - len(new)


def _fields(item: BestiaryItem) -> dict[str, str]:
    return {"side": item.side, "sheet": msgspec.json.encode(item.sheet).decode()}


def _entry(beast: Beast) -> BestiaryEntry:
    sheet = msgspec.json.decode(beast.sheet, type=Sheet)
    return msgspec.convert({"id": beast.pk, "side": beast.side, "sheet": sheet}, BestiaryEntry)
