"""The journal in and out as a folder of Markdown files."""

import re
from collections.abc import Iterator

import msgspec
from django.http import HttpResponse, StreamingHttpResponse
from msgspec.structs import replace
from rest_framework.request import Request

from vtt.accounts.models import Seat
from vtt.campaigns.journal import access, passages, store, telling, vault
from vtt.campaigns.journal.guards import JournalView
from vtt.campaigns.journal.shapes import GMS, FiledPage, VaultImported
from vtt.campaigns.journal.words import PICTURE
from vtt.campaigns.models import Page
from vtt.campaigns.scenes.uploads import check_room_for_uploads
from vtt.files import scratch, worker
from vtt.files.transfer import download, received
from vtt.files.zips import Member, chunks_of, stream_zip
from vtt.maps import storage
from vtt.site.api import documented, respond
from vtt.table.protocol.frames import JournalFrame

WARNINGS = 100


class VaultImportView(JournalView):
    roles = ("gm",)

    @documented(upload=True, answer=VaultImported)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Adds a zip of Markdown files, or one file, as private pages. It changes none."""
        with received(request) as file, scratch.staging() as folder:
            pages, pictures, warnings = worker.run(vault.read, file.path, file.name, folder)
            own = Page.objects.filter(campaign=campaign_id, owner=GMS, deleted=False)
            there = set(own.values_list("folder", "title"))
            new = [page for page in pages if (page.folder, page.title) not in there]
            warnings += [
                f"{page.title} is in the journal already, and was left as it is."
                for page in pages
                if (page.folder, page.title) in there
            ]
            store.check_room(campaign_id, GMS, len(new))
            used = {key for page in new for key in page.pictures}
            check_room_for_uploads(campaign_id, len(used))
            kept = {
                key: storage.keep_upload(campaign_id, pictures[key].read_bytes()) for key in used
            }
        for page in new:  # A transaction each, between which tables get to write.
            with store.locked(campaign_id):
                store.add(campaign_id, _with_pictures(page, kept))
        gms = self.seat.campaign.seats.filter(role="gm", removed=False)
        telling.tell(set(gms), JournalFrame())
        if len(warnings) > WARNINGS:
            warnings[WARNINGS:] = [f"There are {len(warnings) - WARNINGS:,} more of these."]
        return respond(VaultImported(len(new), tuple(warnings)))


def _with_pictures(page: FiledPage, kept: dict[str, str]) -> FiledPage:
    def renamed(markdown: str) -> str:
        return PICTURE.sub(lambda found: f"](upload:{kept.get(found[1], found[1])})", markdown)

    return replace(
        page,
        pictures=tuple(kept[key] for key in page.pictures),
        markdown=renamed(page.markdown),
        passages=tuple(replace(each, markdown=renamed(each.markdown)) for each in page.passages),
    )


class VaultExportView(JournalView):
    @documented(media="application/zip")
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """All that you may read of the journal, as a zip of Markdown files and pictures."""
        name = f"{self.seat.campaign.name} journal"
        return download(request, stream_zip(_members(self.seat)), name, ".zip", "application/zip")


def _members(seat: Seat) -> Iterator[Member]:
    taken: set[str] = set()
    pictures: set[str] = set()
    for page in access.pages_for(seat):
        if page.deleted:
            continue
        text = passages.joined(*store.contents(access.texts_for(seat).filter(page=page)))
        pictures |= set(PICTURE.findall(text)) & set(page.pictures)
        path = _free_path(page, taken)
        text = PICTURE.sub(rf"]({'../' * (path.count('/') - 1)}attachments/\1.webp)", text)
        yield Member(path, [(_front_matter(page, seat, path) + text).encode()])
    for upload in sorted(pictures):
        if (file := storage.upload_path(seat.campaign_id, upload)).exists():
            yield Member(f"Journal/attachments/{upload}.webp", chunks_of(file), packed=False)


def _free_path(page: Page, taken: set[str]) -> str:
    """One that Windows, macOS and Obsidian all take."""
    names = (*filter(None, page.folder.split("/")), page.title)
    safe = (re.sub(r'[\\/:*?"<>|#^\[\]]', "-", name).strip(". ") or "-" for name in names)
    path = stem = "/".join(("Journal", *safe))
    number = 1
    while path.casefold() in taken:
        number += 1
        path = f"{stem} {number}"
    taken.add(path.casefold())
    return f"{path}.md"


def _front_matter(page: Page, seat: Seat, path: str) -> str:
    """Front matter and former titles may hold secrets, so they are for whoever manages the page."""
    manages = access.may_manage(page, seat)
    properties = page.front_matter if manages else ""
    aliases = list(page.aliases) if manages else []
    if not path.endswith(f"/{page.title}.md"):
        aliases.append(page.title)
    if aliases and not re.search(r"^alias(es)?:", properties, re.MULTILINE):
        properties += f"aliases: {msgspec.json.encode(aliases).decode()}\n"
    return f"---\n{properties}---\n" if properties else ""
