"""The parts of a scene that are used. Coordinates are pixels; other keys are ignored."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from vtt.maps.lenient import Number

Pixels = Annotated[float, Meta(ge=1, le=1e9)]
Distance = Annotated[float, Meta(ge=0, le=1e9)]
GridType = Literal[0, 1, 2, 3, 4, 5]
"""None, squares, then hexes: odd rows, even rows, odd columns and even columns."""


class Part(Struct, frozen=True, kw_only=True, rename="camel"):
    pass


class Barrier(Part, frozen=True, kw_only=True):
    c: tuple[Number, Number, Number, Number]
    move: Literal[0, 1, 10, 20] | None = 20
    sight: Literal[0, 1, 2, 10, 20, 30, 40] | None = None
    sense: Literal[0, 1, 2, 10, 20] | None = 20
    """What `sight` was called before version 9."""
    dir: Literal[0, 1, 2] | None = 0
    door: Literal[0, 1, 2] | None = 0
    ds: Literal[0, 1, 2] | None = 0


class Shine(Part, frozen=True, kw_only=True):
    dim: Number | None = 0
    bright: Number | None = 0
    angle: Number | None = 360
    color: str | None = None
    tint_color: str | None = None
    luminosity: Number | None = 0
    negative: bool = False


class Lamp(Shine, frozen=True, kw_only=True):
    """Since version 9, how it shines is in `config`."""

    x: Number
    y: Number
    hidden: bool = False
    config: Shine | None = None


class Pin(Part, frozen=True, kw_only=True):
    x: Number
    y: Number
    text: Annotated[str, Meta(max_length=4000)] | None = None


class Ruling(Part, frozen=True, kw_only=True):
    type: GridType = 1
    size: Pixels = 100
    distance: Distance | None = None
    units: str | None = None


class Background(Part, frozen=True, kw_only=True):
    src: str | None = None
    offset_x: Number | None = 0
    offset_y: Number | None = 0


class Darkness(Part, frozen=True, kw_only=True):
    max: Number | None = None


class Daylight(Part, frozen=True, kw_only=True):
    enabled: bool = False
    darkness: Darkness = Darkness()


class Environment(Part, frozen=True, kw_only=True):
    darkness_level: Number = 0
    global_light: Daylight = Daylight()


class CoreFlags(Part, frozen=True, kw_only=True):
    legacy_hex: bool = False


class Flags(Part, frozen=True, kw_only=True):
    core: CoreFlags = CoreFlags()


class FoundryScene(Part, frozen=True, kw_only=True):
    name: str | None = None
    width: Pixels
    height: Pixels
    padding: Annotated[float, Meta(ge=0, le=10)] = 0.25
    grid: Ruling | Pixels = Ruling()
    background: Background | None = None
    environment: Environment | None = None
    token_vision: bool = True
    flags: Flags | None = None
    walls: list[Barrier] | None = None
    lights: list[Lamp] | None = None
    notes: list[Pin] | None = None
    tokens: list[Any] | None = None
    tiles: list[Any] | None = None
    drawings: list[Any] | None = None
    sounds: list[Any] | None = None
    regions: list[Any] | None = None

    # Before version 10, in place of `grid` as an object and `background`.
    grid_type: GridType = 1
    grid_distance: Distance | None = None
    grid_units: str | None = None
    img: str | None = None
    shift_x: Number | None = 0
    shift_y: Number | None = 0

    # Before version 12, in place of `environment`.
    darkness: Number | None = 0
    global_light: bool = False
    global_light_threshold: Number | None = None

    @property
    def ruling(self) -> Ruling:
        if isinstance(self.grid, Ruling):
            return self.grid
        return Ruling(
            type=self.grid_type, size=self.grid, distance=self.grid_distance, units=self.grid_units
        )

    @property
    def backdrop(self) -> Background:
        old = Background(src=self.img, offset_x=self.shift_x, offset_y=self.shift_y)
        return self.background or old

    @property
    def lighting(self) -> Environment:
        until = Darkness(max=self.global_light_threshold)
        daylight = Daylight(enabled=self.global_light, darkness=until)
        old = Environment(darkness_level=self.darkness or 0, global_light=daylight)
        return self.environment or old
