"""The campaign's library of pictures: the names and folders of its uploads."""

from rules.host import RefusedError
from vtt.table.commands.base import TableCommand, within_limit
from vtt.table.commands.draft import Draft
from vtt.table.staging import UploadId
from vtt.table.state import MOST_PICTURES, UPLOADED, Picture


class PutPicture(TableCommand, frozen=True, kw_only=True, tag="put_picture"):
    """Files the upload `id` in the library, or renames it or moves it to another folder."""

    id: UploadId
    picture: Picture

    def run(self, draft: Draft) -> None:
        pictures = draft.table.pictures | {self.id: self.picture}
        within_limit(len(pictures), MOST_PICTURES, "pictures in the library")
        draft.change(pictures=pictures)


class RemovePicture(TableCommand, frozen=True, kw_only=True, tag="remove_picture"):
    """The file is kept, for undo and for replays."""

    id: UploadId

    def run(self, draft: Draft) -> None:
        table = draft.table
        if self.id not in table.pictures:
            raise RefusedError("invalid_target", "There is no such picture in the library.")
        for scene in table.scenes.values():
            for thing in () if scene.deleted else scene.game.board.things.values():
                if thing.look == UPLOADED + self.id:
                    where = f"“{thing.name}” in the scene “{scene.name}”"
                    raise RefusedError("invalid_target", f"This picture is in use by {where}.")
        draft.change(pictures={id: each for id, each in table.pictures.items() if id != self.id})
