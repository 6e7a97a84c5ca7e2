"""Running a script against the rules of release 1.0.0, which are taken from the history."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

RELEASE = "4c77066"


def on_the_release(script: Path, job: object) -> Any:
    """The script reads the job as JSON, and prints its result likewise."""
    git = ["git", "-C", str(Path(__file__).parents[1]), "archive", RELEASE, "rules"]
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(git))) as archive:
            archive.extractall(folder, filter="data")
        # -P keeps the script's own folder, which has a `rules.py`, off the path.
        command, environment = [sys.executable, "-P", str(script)], {"PYTHONPATH": folder}
        text = json.dumps(job).encode()
        return json.loads(
            subprocess.check_output(command, input=text, env=os.environ | environment)
        )
