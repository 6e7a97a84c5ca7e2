"""The handouts that a viewer may read."""

from functools import lru_cache

from msgspec.structs import replace

from vtt.table.projection.audience import Viewer
from vtt.table.projection.shapes import HandoutView
from vtt.table.state import Handout, Table


def may_read(viewer: Viewer, handout: Handout) -> bool:
    return viewer.role == "gm" or viewer.seat in handout.seats


def have_changed(before: Table, after: Table, viewer: Viewer) -> bool:
    """Whether what a player may read differs. Who else reads it is not theirs to know."""

    def readable(table: Table) -> dict[str, Handout]:
        handouts = table.handouts.items()
        return {key: replace(each, seats=()) for key, each in handouts if may_read(viewer, each)}

    stirred = viewer.role == "player" and after.handouts is not before.handouts
    return stirred and readable(before) != readable(after)


def handouts_for(handouts: dict[str, Handout], viewer: Viewer) -> tuple[HandoutView, ...]:
    gm = viewer.role == "gm"
    views = (
        HandoutView(
            id=key,
            title=handout.title,
            html=_as_html(handout.markdown),
            picture=handout.picture,
            markdown=handout.markdown if gm else None,
            seats=handout.seats if gm else None,
        )
        for key, handout in handouts.items()
        if may_read(viewer, handout)
    )
    return tuple(sorted(views, key=lambda view: (view.title, view.id)))


@lru_cache(maxsize=64)
def _as_html(markdown: str) -> str:
    """Typed HTML stays text, and a picture by URL would tell another host who is reading."""
    import nh3  # Most requests to a server never need these.
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
    return nh3.clean(parser.render(markdown), set_tag_attribute_values={"a": {"target": "_blank"}})
