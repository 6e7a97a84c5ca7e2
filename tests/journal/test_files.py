"""The journal in a vault, an archive and a backup."""

import re

import pytest

from tests.content.files import plain, send, zipped
from tests.journal.pages import Typist, exported, html, titles, write
from tests.support.clients import ok
from tests.support.server import Server
from vtt.campaigns.journal import passages, vault
from vtt.files.errors import FileError

INN = """---
aliases: [Pony]
---
# Café
![[sign.png|200]] See [the mayor](../People/Mayor%20Orr.md).

%%
The cook is a spy.
%%

> [!GM]- Cellar
> ![](../files/trap.png)

Rooms are 2d4 silver. ![[gone.png]]
"""
VAULT = {
    "Vault/.obsidian/app.json": b"{}",
    "Vault/.trash/Old.md": b"Old",
    "__MACOSX/Vault/._Inn.md": b"\0",
    "Vault/Places/Inn.md": INN.encode(),
    "Vault/People/Mayor Orr.md": b"Drinks at the [[Pony]].",
    "Vault/files/sign.png": plain((8, 8)),
    "Vault/files/trap.png": plain((9, 9)),
}


def page_called(seat, title):
    return next(one["id"] for one in ok(seat.get("journal/"))["pages"] if one["title"] == title)


def notes(seat):
    """With the pictures' ids taken out, since those are new at each import."""
    files = exported(seat).items()
    return {k: re.sub(r"\w{24}", "", v.decode()) for k, v in files if k.endswith(".md")}


@pytest.mark.slow
def test_a_vault_comes_in_and_goes_out_the_same(gm, account):
    assert ok(send(gm, "journal/import/", zipped(VAULT))) == {
        "pages": 2,
        "warnings": ["Places/Inn.md: gone.png is not shown. It is not among the files."],
    }
    inn = html(gm, page_called(gm, "Inn"))
    assert [inn.count(each) for each in ("<img", "<aside", 'data-kind="page"')] == [2, 2, 1]
    assert 'data-kind="page"' in html(gm, page_called(gm, "Mayor Orr"))
    assert ok(send(gm, "journal/import/", zipped(VAULT)))["pages"] == 0

    other = account.campaign()
    ok(send(other, "journal/import/", gm.get("journal/export/").content))
    assert notes(other) == notes(gm)
    assert html(other, page_called(other, "Inn")).count("<img") == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_note_is_read_however_it_was_saved(tmp_path, encoding):
    def read(data):
        (tmp_path / "note").write_bytes(data)
        (page,) = vault.read(tmp_path / "note", "Inn.md", tmp_path).pages
        return page.title, page.aliases, page.markdown, page.passages

    assert read(INN.replace("\n", "\r\n").encode(encoding)) == read(INN.encode())


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"%PDF-1", "not Markdown"),
        (zipped({"a.png": b""}), "no Markdown"),
        (b"x" * 50_001, "50,000"),
    ],
    ids=["pdf", "zip", "long"],
)
def test_what_is_not_a_vault_is_told_why(tmp_path, data, said):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(FileError, match=said):
        vault.read(tmp_path / "file", "file", tmp_path)


@pytest.mark.parametrize(
    "marked",
    ["%%spy%%", "%%\nspy", "> [!secret]\n> a\nspy", "> > [!dm] spy", ">[!GM]+\n>\n> > spy\n"],
)
def test_each_way_of_marking_a_secret_takes_it_out_of_the_text(marked):
    text, (passage,) = passages.split(f"Open\n\n{marked}")
    assert (text.strip(), "spy" in passage.markdown) == ("Open", True)


@pytest.mark.slow
def test_the_journal_survives_an_archive_a_crash_and_a_backup(start_server, tmp_path):
    server = start_server()
    gm = server.campaign()
    ana = gm.invite("Ana")
    gm.do("put_handout", id="h", handout={"title": "Letter", "markdown": "Come"})
    page = write(gm, "Inn", "Warm %%Mimic%%", folder="Places", everybody=True, editable=True)
    write(ana, "Diary", "Dear diary")
    typist = Typist(ana, page)
    typist.type("😀").sync()
    titles(gm)
    before = notes(gm), notes(ana)
    server.kill()
    server.start()
    assert (notes(gm), notes(ana)) == before

    made = ok(send(gm.account, "imports/", gm.get("export/").content))
    assert notes(gm.account.gm_of(made)) == before[0]

    assert server.vtt("backup", tmp_path / "backup.zip").returncode == 0
    assert Server(tmp_path / "new").vtt("restore", tmp_path / "backup.zip").returncode == 0
    new = start_server(data=tmp_path / "new")
    assert (notes(gm.through(new)), notes(ana.through(new))) == before
    typist.seat = ana.through(new)
    assert typist.type("!", at=0).sync() == "!Warm 😀"
