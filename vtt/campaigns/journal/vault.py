"""Reads a folder of Markdown files as Obsidian keeps it. It needs no Django."""

import posixpath
import re
import secrets
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from rules.host import ReadingError, decode_text
from vtt.campaigns.journal import passages, shapes
from vtt.campaigns.journal.shapes import FiledPage
from vtt.campaigns.journal.words import PICTURE, clean_folder, folded, one_line, storable
from vtt.files.errors import FileError, LimitError
from vtt.files.kinds import head_of, is_picture
from vtt.files.zips import Unzipper, unzip
from vtt.maps.uploads import HANDOUT_SIDE, make_upload
from vtt.site.limits import MB

PICTURES = 500
_NOTE_BYTES = MB
_PICTURE_BYTES = 50 * MB
_NOTES = (".md", ".markdown", ".txt")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_EMBED = re.compile(r"!\[\[([^\[\]\n|#]+\.\w{3,4})(?:#[^\[\]\n|]*)?(?:\\?\|([^\[\]\n]*))?]]")
_LINK = re.compile(
    r"(!?)\[([^\[\]\n]*)]\((?:<([^<>\n]+)>|((?:[^()\n\"]|\([^()\n]*\))+))(?:\"[^\"\n]*\")?\)"
)


class Vault(NamedTuple):
    pages: list[FiledPage]
    """Their pictures are named as in `pictures`, and have yet to be kept."""
    pictures: dict[str, Path]
    warnings: list[str]


def read(path: Path, name: str, scratch: Path) -> Vault:
    """A zip of the folder, or one note called `name`. Pictures are written into `scratch`."""
    head = head_of(path)
    if head.startswith(b"PK"):
        with unzip(path, "") as archive:
            return _Reader(archive, scratch).read_all()
    if is_picture(head) or head.startswith((b"%PDF", b"Rar!", b"7z\xbc", b"\x1f\x8b", b"{\\rtf")):
        raise FileError("This is not Markdown. Bring a .md file, or a folder of them as a zip.")
    if path.stat().st_size > _NOTE_BYTES:
        raise _too_long()
    reader = _Reader(None, scratch)
    reader.vault.pages.append(reader.note(posixpath.basename(name), path.read_bytes()))
    return reader.vault


def _too_long() -> LimitError:
    return LimitError(f"A page holds {shapes.TEXT_LENGTH:,} characters. Split this note in two.")


def _path(name: str) -> str:
    return folded(one_line(name))


class _Reader:
    def __init__(self, archive: Unzipper | None, scratch: Path) -> None:
        self.vault, self._archive, self._scratch = Vault([], {}, []), archive, scratch
        self._made: dict[str, str] = {}
        members = archive.members if archive else ()
        names = [name for name in members if not re.search(r"(^|/)(\.|__MACOSX/)", name)]
        tops = {name.partition("/")[0] + name.partition("/")[1] for name in names}
        root = tops.pop() if len(tops) == 1 and "/" in names[0] else ""
        self._files = {name.removeprefix(root): name for name in sorted(names)}
        """By the path within the vault. A zip of a folder has that folder round it."""
        deepest_first = sorted(self._files, key=len, reverse=True)
        self._named = {_path(posixpath.basename(path)): path for path in deepest_first}
        self._named |= {_path(path): path for path in self._files}

    def _member(self, path: str, limit: int) -> bytes:
        assert self._archive is not None
        return self._archive.read(self._files[path], limit)

    def read_all(self) -> Vault:
        notes = [path for path in self._files if path.lower().endswith(_NOTES)]
        if not notes:
            raise FileError("There is no Markdown file (.md) in this zip.")
        if len(notes) > shapes.GMS_PAGES:
            raise LimitError(f"The limit is {shapes.GMS_PAGES:,} pages. Bring a part of the vault.")
        for path in notes:
            try:
                self.vault.pages.append(self.note(path, self._member(path, _NOTE_BYTES)))
            except FileError as error:
                self.vault.warnings.append(f"{path} was left out. {error}")
        return self.vault

    def note(self, path: str, data: bytes) -> FiledPage:
        try:
            text = storable(decode_text(data).text if data else "").lstrip("\ufeff")
        except ReadingError:
            raise FileError("This is not text. Save it as Markdown, in UTF-8.") from None
        front = _FRONT_MATTER.match(text)
        front_matter, text = (front[1] or "", text[front.end() :]) if front else ("", text)
        if len(text) > shapes.TEXT_LENGTH or len(front_matter) > shapes.FRONT_MATTER_LENGTH:
            raise _too_long()
        text = _EMBED.sub(lambda found: self._embed(found, path), text)
        text = _LINK.sub(lambda found: self._link(found, path), text)
        markdown, secret = passages.split(text.strip("\n"))
        pictures = tuple(sorted(self.vault.pictures.keys() & PICTURE.findall(text)))
        if len(text) > shapes.TEXT_LENGTH:
            raise _too_long()
        if len(secret) > shapes.PASSAGES or len(pictures) > shapes.PAGE_PICTURES:
            most = f"{shapes.PASSAGES} passages for the GM and {shapes.PAGE_PICTURES} pictures"
            raise LimitError(f"A page has at most {most}.")
        folder, name = posixpath.split(path)
        return FiledPage(
            key=secrets.token_hex(12),
            title=one_line(posixpath.splitext(name)[0])[: shapes.TITLE_LENGTH] or "Untitled",
            folder=clean_folder(folder),
            aliases=self._aliases(front_matter, path),
            front_matter=front_matter,
            pictures=pictures,
            markdown=markdown,
            passages=secret,
        )

    def _aliases(self, front_matter: str, path: str) -> tuple[str, ...]:
        import yaml  # Only a reader of vaults needs it.

        try:
            properties = yaml.load(front_matter, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            self.vault.warnings.append(
                f"{path}: its front matter is not YAML, so gives no aliases."
            )
            return ()
        if not isinstance(properties, dict):
            return ()
        given = properties.get("aliases") or properties.get("alias") or []
        listed = given.split(",") if isinstance(given, str) else given
        names = (one_line(each)[: shapes.TITLE_LENGTH] for each in listed if isinstance(each, str))
        return tuple(filter(None, names))[: shapes.ALIASES]

    def _embed(self, found: re.Match[str], note: str) -> str:
        """What follows the bar is words for the picture, unless it is a size."""
        if not re.search(r"\.[a-z]\w+$", found[1], re.I) or found[1].lower().endswith(_NOTES):
            return found[0]
        words = re.sub(r"(^|\|)\d+(x\d+)?$", "", found[2] or "")
        return self._picture(found[1], words, note) or found[0]

    def _link(self, found: re.Match[str], note: str) -> str:
        target = unquote(found[3] or found[4]).strip()
        if re.match(r"[a-z]+:", target):
            return found[0]
        if found[1] and not target.lower().endswith(_NOTES):
            return self._picture(target, found[2].partition("|")[0], note) or found[0]
        path = target.partition("#")[0]
        if not path.lower().endswith(_NOTES):
            return found[0]
        name = posixpath.splitext(self._find(path, note) or posixpath.basename(path))[0]
        return f"{found[1]}[[{name}|{found[2]}]]"

    def _find(self, target: str, note: str) -> str | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(note), target))
        tries = map(_path, (beside, target.lstrip("/"), posixpath.basename(target)))
        return next((self._named[each] for each in tries if each in self._named), None)

    def _picture(self, target: str, words: str, note: str) -> str | None:
        try:
            if (path := self._find(target, note)) is None:
                raise FileError("It is not among the files.")
            if path not in self._made:
                self._made[path] = self._make(path)
        except FileError as error:
            self.vault.warnings.append(f"{note}: {target} is not shown. {error}")
            return None
        return f"![{words}](upload:{self._made[path]})"

    def _make(self, path: str) -> str:
        if len(self._made) >= PICTURES:
            raise LimitError(f"An import brings at most {PICTURES} pictures.")
        key = secrets.token_hex(12)
        file = self._scratch / key
        file.write_bytes(self._member(path, _PICTURE_BYTES))
        file.write_bytes(make_upload(file, None, HANDOUT_SIDE)[0])
        self.vault.pictures[key] = file
        return key
