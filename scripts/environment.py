"""Makes `.venv` and runs programs from it. Like all of `scripts/`, it starts on Python 3.9."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = ROOT / ".venv" / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if sys.platform == "win32" else "python"))
PYTHONS = (sys.executable, "python3.14", "python3.13", "python3.12", "python3.11")

os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), *os.get_exec_path()])


def run(program: str, *arguments: str, **options: Any) -> bytes:
    """Ends the script if the program fails. Gives its output where `stdout` asks for that."""
    found = shutil.which(program) or sys.exit(f"{program} is not installed.")
    done = subprocess.run([found, *arguments], **{"cwd": ROOT, **options})
    if done.returncode:
        sys.exit(done.returncode)
    output: bytes = done.stdout
    return output


def set_up(group: str) -> None:
    """Installs the packages of a dependency group and builds the client, if out of date."""
    if not _succeeds(PYTHON, "import pip"):
        _make_environment()
    sources = ("pyproject.toml", "constraints.txt")
    _if_changed(f".venv/.installed-{group}", sources, lambda: _install_python_packages(group))
    _if_changed("client/node_modules/.installed", ("client/package-lock.json",), _install_client)
    # The build also ships the icons that the demos and the systems name.
    drawn_from = ("client", "static/scripts", "vtt/campaigns", "rules/systems")
    _if_changed("static/client/.built", drawn_from, build_client)


def build_client(*flags: str) -> None:
    """Older files stay in static/client, since an open page may still ask for them."""
    vite = "node_modules/vite/bin/vite.js"
    run("node", vite, "build", "--no-emptyOutDir", "--logLevel=warn", *flags, cwd=ROOT / "client")


def _succeeds(python: str, code: str) -> bool:
    found = shutil.which(python)
    return bool(found and subprocess.run([found, "-c", code], capture_output=True).returncode == 0)


def _make_environment() -> None:
    for python in PYTHONS:
        if _succeeds(python, "import sys; sys.exit(sys.version_info < (3, 11))"):
            run(python, "-m", "venv", "--clear", ".venv")
            return
    sys.exit("Sightline needs Python 3.11 or later, and none is on the PATH.")


def _install_python_packages(group: str) -> None:
    print("Installing Python packages...", flush=True)
    install = ("python", "-m", "pip", "install", "--quiet")
    run(*install, "pip>=25.1")
    run(*install, "--constraint", "constraints.txt", "--editable", ".", "--group", group)


def _install_client() -> None:
    print("Installing the client's packages...", flush=True)
    quietly = ("--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error")
    run("npm", "--prefix", "client", "ci", "--include=dev", *quietly)


def _if_changed(stamp: str, sources: tuple[str, ...], job: Callable[[], None]) -> None:
    """Does the job if `sources` have changed since it last succeeded, as noted in `stamp`."""
    digest, note = hashlib.sha256(), ROOT / stamp
    for source in sources:
        for path in _files(ROOT / source):
            digest.update(path.name.encode() + path.read_bytes())
    if not note.exists() or note.read_text() != digest.hexdigest():
        job()
        note.write_text(digest.hexdigest())


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.name not in ("node_modules", "__pycache__"):
        for child in sorted(path.iterdir()):
            yield from _files(child)
