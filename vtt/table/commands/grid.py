"""Changing a scene's grid."""

from msgspec.structs import replace

from rules.host import GridKind, stretch_between, stretched
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.state import Mark


class SetGrid(TableCommand, frozen=True, kw_only=True, tag="set_grid"):
    """Changes the shape of the cells, or whether their lines are drawn. The map keeps its shape."""

    grid: GridKind | None = None
    lines: bool | None = None

    def run(self, draft: Draft) -> None:
        old = draft.scene().game.board.grid
        draft.play({"type": "set_grid", "grid": self.grid, "lines": self.lines})
        scene, by = draft.scene(), stretch_between(old, self.grid or old)
        if by == (1, 1):
            return
        picture = scene.picture and replace(
            scene.picture, square=(scene.picture.square[0] / by[0], scene.picture.square[1] / by[1])
        )
        draft.change_scene(
            scene,
            picture=picture,
            revision=scene.revision + 1,
            notes={id: replace(one, at=stretched(one.at, by)) for id, one in scene.notes.items()},
            sounds={id: replace(one, at=stretched(one.at, by)) for id, one in scene.sounds.items()},
            pins={id: replace(one, at=stretched(one.at, by)) for id, one in scene.pins.items()},
            marks={id: _stretched_mark(one, by) for id, one in scene.marks.items()},
        )


def _stretched_mark(mark: Mark, by: tuple[float, float]) -> Mark:
    points = tuple(stretched(point, by) for point in mark.drawing.points)
    return replace(mark, drawing=replace(mark.drawing, points=points))
