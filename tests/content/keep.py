"""Makes the files that every later version must open: `python -m tests.content.keep`.

Run it once for each release that changes a stored format. It never replaces a release's files.
"""

import json
import lzma
import sys
import tempfile
import tomllib
from pathlib import Path

from tests.content.campaign import play_until_mid_charge
from tests.content.evenings import ROUTES, SYSTEMS, play_evening
from tests.content.files import zipped
from tests.support.clients import ok
from tests.support.server import ROOT, Server

KEPT = Path(__file__).with_name("kept")
USERNAME = "keeper"
EVENINGS_USERNAME = "evenings"


def played(server):
    """The archives of new campaigns on the server, and what it answers about them, by file name."""
    gm = server.account(USERNAME).campaign()
    play_until_mid_charge(gm)
    files, answers = {"export.zip": gm.get("export/").content}, {}
    account = server.account(EVENINGS_USERNAME)
    for system in SYSTEMS:
        gm = play_evening(account, system)
        files[f"{system}.zip"] = gm.get("export/").content
        answers[system] = {route: ok(gm.get(route)) for route in ROUTES}
        for passage in answers[system]["journal/inn/"]["passages"]:
            del passage["id"]  # An import gives it a new one.
    return files | {"answers.json.xz": lzma.compress(json.dumps(answers).encode())}


def main():
    target = (
        KEPT / tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    )
    if target.exists():
        sys.exit(f"{target} is already kept. Give the new release its version first.")
    with tempfile.TemporaryDirectory() as folder:
        backup = Path(folder, "backup.zip")
        with Server(Path(folder, "site")) as server:
            kept = played(server)
            server.vtt("backup", backup).check_returncode()
            server.stop()
        files = [*server.data.glob("sightline.sqlite3*"), *server.data.glob("campaigns/**/*")]
        site = {str(f.relative_to(server.data)): f.read_bytes() for f in files if f.is_file()}
        kept |= {"backup.zip": backup.read_bytes(), "data.zip": zipped(site)}
    target.mkdir()
    for name, content in kept.items():
        (target / name).write_bytes(content)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
