"""The journal as a program uses it."""

from base64 import b64decode, b64encode

from pycrdt import Doc, Text

from tests.content.files import unzipped
from tests.support.clients import ok


def write(seat, title, markdown="", *, id=None, folder="", table="", **sharing):
    body = {"title": title, "markdown": markdown, "id": id, "folder": folder, "table": table}
    page = ok(seat.post("journal/", json=body))["id"]
    if sharing:
        change(seat, page, **sharing)
    return page


def change(seat, page, **fields):
    return ok(seat.patch(f"journal/{page}/", json=fields))


def titles(seat, search=""):
    pages = ok(seat.get("journal/", params={"search": search}))["pages"]
    return [page["title"] for page in pages if not page["deleted"]]


def html(seat, page):
    return ok(seat.get(f"journal/{page}/"))["html"]


def exported(seat):
    return unzipped(seat.get("journal/export/").content)


class Typist:
    """One editor's copy of a text."""

    def __init__(self, seat, page, passage="", client_id=None):
        self.seat, self.route = seat, f"journal/{page}/text/?passage={passage}"
        self.doc = Doc(client_id=client_id)
        self.text = self.doc.get("text", type=Text)
        self.sync()

    def send(self):
        parts = {"vector": self.doc.get_state(), "update": self.doc.get_update()}
        return self.seat.post(self.route, json={k: b64encode(v).decode() for k, v in parts.items()})

    def sync(self):
        self.received = b64decode(ok(self.send())["update"])
        self.doc.apply_update(self.received)
        return str(self.text)

    def type(self, words, at=None):
        self.text.insert(len(self.text) if at is None else at, words)
        return self
