"""What a `[[link]]` leads to, among the things that one seat may know of."""

import re
from functools import cached_property

from vtt.accounts.models import Seat
from vtt.campaigns.bestiary import store as bestiary
from vtt.campaigns.journal import access
from vtt.campaigns.journal.shapes import LinkTarget
from vtt.campaigns.journal.words import folded, one_line
from vtt.campaigns.models import Page
from vtt.table import roster, service
from vtt.table.projection.characters import readable_by

WIKILINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]\n|]+?)(?:\\?\|(?P<label>[^\[\]\n]*))?]]")


def _name(target: str) -> str:
    return folded(one_line(target))


class Links:
    """A link to what the seat may not know of finds nothing, like one to what does not exist."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.pages = {page.key: page for page in access.pages_for(seat) if not page.deleted}

    @cached_property
    def others(self) -> list[LinkTarget]:
        """The characters, and for a GM the scenes and monsters."""
        table = service.table_of(self.seat.campaign_id)
        characters = readable_by(roster.viewer_of(self.seat), table).items()
        found = [LinkTarget("character", id, each.creature.sheet.name) for id, each in characters]
        if self.seat.role == "gm":
            scenes = (each for each in table.scenes.values() if not each.deleted)
            found += [LinkTarget("scene", each.id, each.name) for each in scenes]
            beasts = bestiary.entries(self.seat.campaign)
            found += [LinkTarget("monster", str(each.id), each.sheet.name) for each in beasts]
            own, compendium = {each.sheet.name for each in beasts}, table.rules.compendium
            published = (each["name"] for each in compendium.listings()) if compendium else ()
            found += [LinkTarget("monster", name, name) for name in published if name not in own]
        return found

    @cached_property
    def _pages_by_name(self) -> dict[str, Page]:
        """A path wins over a title, and a title over an alias."""
        pages = list(self.pages.values())[::-1]
        names = {_name(alias): page for page in pages for alias in page.aliases}
        names |= {_name(page.title): page for page in pages}
        return names | {_name(f"{page.folder}/{page.title}".lstrip("/")): page for page in pages}

    @cached_property
    def _others_by_name(self) -> dict[str, LinkTarget]:
        others = self.others[::-1]
        names = {_name(each.name): each for each in others}
        return names | {_name(f"{each.kind}:{each.name}"): each for each in others}

    def page(self, target: str) -> Page | None:
        whole = _name(target)
        path = whole.partition("#")[0].strip().removesuffix(".md")
        tries = (whole, path, path.rpartition("/")[2])
        return next(
            (self._pages_by_name[name] for name in tries if name in self._pages_by_name), None
        )

    def find(self, target: str) -> LinkTarget | None:
        if page := self.page(target):
            return LinkTarget("page", page.key, page.title)
        return self._others_by_name.get(_name(re.sub(r"\s*:\s*", ":", target, count=1)))

    def leading_to(self, page: Page) -> list[Page]:
        """The other pages that link to it, in text that the seat may read."""
        texts = access.texts_for(self.seat).filter(markdown__contains="[[").exclude(page=page)
        keys = {
            key
            for key, markdown in texts.values_list("page__key", "markdown")
            if key in self.pages
            and any(self.page(link["target"]) == page for link in WIKILINK.finditer(markdown))
        }
        return [each for key, each in self.pages.items() if key in keys]
