"""What the GM shows besides the board: picture scenes, portraits, pins, weather and an exhibit."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.host import Name, Point

MOST_PORTRAITS = 12
MOST_PINS = 200

UploadId = Annotated[str, Meta(pattern="^[0-9a-f]{24}$", max_length=24)]
PageId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}$(?!\n)")]
Heading = Annotated[str, Meta(max_length=80)]
Weather = Literal["rain", "snow", "mist", "embers"]


class Still(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A scene that has this shows its whole picture, its title or both, in place of its board."""

    title: Heading = ""
    subtitle: Annotated[str, Meta(max_length=200)] = ""
    whole: bool = False
    """The picture is never cropped to fill the screen."""


class Portrait(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Somebody who is in a scene without a token."""

    name: Name
    portrait: Annotated[str, Meta(pattern=r"^((icon|upload):[\w-]{1,60})?$(?!\n)")] = ""
    hidden: bool = False


Portraits = Annotated[tuple[Portrait, ...], Meta(max_length=MOST_PORTRAITS)]


class Pin(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A named place on a map or a picture. One with a `page` is for that page's readers alone."""

    at: Point
    label: Name
    page: PageId | None = None
    scene: Heading | None = None
    hidden: bool = False


class Exhibit(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A picture or a page of the journal that is held up to everybody, over any scene."""

    picture: UploadId | None = None
    caption: Heading = ""
    page: PageId | None = None
