"""Makes the files that every later version must open: `python -m tests.content.keep`.

Run it once for each release that changes a stored format, and never touch an earlier release's.
"""

import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.content.campaign import play_until_mid_charge
from tests.content.files import zipped
from tests.support.server import Server

KEPT = Path(__file__).with_name("kept")
USERNAME = "keeper"


def main():
    target = KEPT / version("sightline")
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder, "site")) as server:
            gm = server.account(USERNAME).campaign()
            play_until_mid_charge(gm)
            (target / "export.zip").write_bytes(gm.get("export/").content)
            server.vtt("backup", target / "backup.zip").check_returncode()
            server.stop()
        files = [*server.data.glob("sightline.sqlite3*"), *server.data.glob("campaigns/**/*")]
        site = {str(f.relative_to(server.data)): f.read_bytes() for f in files if f.is_file()}
        (target / "data.zip").write_bytes(zipped(site))
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
