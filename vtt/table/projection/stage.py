"""A picture scene, portraits, pins, weather and the exhibit, as an audience may know them."""

from msgspec import Struct

from rules.host import CELLS, Point, explored, window
from vtt.table.staging import Exhibit, Pin, Portrait, Weather
from vtt.table.state import UPLOADED, Scene, Table


class PictureView(Struct, frozen=True, kw_only=True):
    width: int
    height: int
    square: tuple[float, float]
    offset: tuple[float, float]
    revision: int


class StillView(Struct, frozen=True, kw_only=True):
    key: str
    """As a `SceneView`'s."""
    title: str
    subtitle: str
    whole: bool
    picture: PictureView | None


class PinView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: Point
    label: str
    page: str | None = None


class StageView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    still: StillView | None = None
    weather: Weather | None = None
    portraits: tuple[Portrait, ...] = ()
    pins: tuple[PinView, ...] = ()
    """Those that lead to no page. The rest differ by seat, and come from `GET pins/`."""
    exhibit: Exhibit | None = None


class GmStageView(Struct, frozen=True, kw_only=True):
    portraits: tuple[Portrait, ...] = ()
    pins: dict[str, Pin] = {}


def picture_view(scene: Scene) -> PictureView | None:
    placed = scene.picture
    if placed is None:
        return None
    return PictureView(
        width=placed.width,
        height=placed.height,
        square=placed.square,
        offset=placed.offset,
        revision=scene.revision,
    )


def _still_view(scene: Scene, key: str) -> StillView | None:
    still = scene.still
    if still is None:
        return None
    return StillView(
        key=key,
        title=still.title,
        subtitle=still.subtitle,
        whole=still.whole,
        picture=picture_view(scene),
    )


def stage_view(table: Table, scene: Scene | None, side: str | None, key: str) -> StageView | None:
    """None where there is nothing to show."""
    view = StageView(exhibit=table.exhibit)
    if scene is not None:
        view = StageView(
            still=_still_view(scene, key),
            weather=scene.weather,
            portraits=tuple(each for each in scene.portraits if not each.hidden),
            pins=pins_in_view(scene, side, to_pages=False),
            exhibit=table.exhibit,
        )
    return None if view == StageView() else view


def gm_stage_view(scene: Scene | None) -> GmStageView:
    return GmStageView(portraits=scene.portraits, pins=scene.pins) if scene else GmStageView()


def pins_in_view(scene: Scene | None, side: str | None, *, to_pages: bool) -> tuple[PinView, ...]:
    """Those that are neither hidden nor in the fog. Whether a page may be read is not checked."""
    pins = scene.pins.values() if scene else ()
    shown = [pin for pin in pins if not pin.hidden and (pin.page is not None) == to_pages]
    if shown and scene and side and not scene.still:
        known = explored(scene.game, side)
        if known is not None:
            cells = ((pin, int(pin.at[0] * CELLS), int(pin.at[1] * CELLS)) for pin in shown)
            shown = [pin for pin, x, y in cells if window(known, x, y, x + 1, y + 1).any()]
    views = (PinView(at=pin.at, label=pin.label, page=pin.page) for pin in shown)
    return tuple(sorted(views, key=lambda pin: (pin.label, pin.at, pin.page)))


def shows_upload(stage: StageView | None, upload: str) -> bool:
    if stage is None:
        return False
    is_held_up = stage.exhibit is not None and stage.exhibit.picture == upload
    return is_held_up or any(each.portrait == UPLOADED + upload for each in stage.portraits)


def things_staged(stage: StageView | None) -> set[tuple[object, ...]]:
    """All in it that could give something away."""
    if stage is None:
        return set()
    still = stage.still
    return {
        *((("still",), ("title", still.title), ("subtitle", still.subtitle)) if still else ()),
        *(("portrait", each) for each in stage.portraits),
        *(("pin", each) for each in stage.pins),
        *((("exhibit", stage.exhibit),) if stage.exhibit else ()),
    }
