"""Adding a demo's scenes to a campaign, with their pictures, and its pages to the journal."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib.resources import files
from types import ModuleType

from vtt.accounts.models import Seat
from vtt.campaigns.journal import store
from vtt.campaigns.journal.shapes import FiledPage
from vtt.files import worker
from vtt.maps.placement import Placement
from vtt.maps.storage import keep_pyramid, new_pyramid


def draw_pictures(seat: Seat, *batches: tuple[str, ...]) -> dict[str, Placement]:
    """By the name of each scene. The batches are drawn at once, each in a process of its own."""
    from vtt.campaigns.demo.drawing import draw_into  # An idle server does without Pillow.

    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        work = [{name: stack.enter_context(new_pyramid()) for name in names} for names in batches]
        drawn = list(threads.map(lambda pyramids: worker.run(draw_into, pyramids), work))
        for pyramid in (one for pyramids in work for one in pyramids.values()):
            keep_pyramid(seat.campaign_id, pyramid)
    return {name: picture for pictures in drawn for name, picture in pictures.items()}


def add_page(seat: Seat, title: str, package: ModuleType, file: str, *, shared: bool) -> None:
    """A page of the journal, from a Markdown file of the package."""
    markdown = files(package).joinpath(file).read_text(encoding="utf-8")
    page = FiledPage(key=store.new_key(), title=title, markdown=markdown, everybody=shared)
    with store.locked(seat.campaign_id):
        store.add(seat.campaign_id, page)
