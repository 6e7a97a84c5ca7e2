"""Finds the system's programs. Run as a module, it names the Debian packages that are missing."""

import os
import shutil
from pathlib import Path

PACKAGES = {
    "chromium": "chromium",
    "initdb": "postgresql",
    "nginx": "nginx-light",
    "openssl": "openssl",
    "redis-server": "redis-server",
}
CHROMIUMS = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")


def locate(program):
    # Debian keeps servers off the PATH.
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *map(str, postgres)])
    names = CHROMIUMS if program == "chromium" else (program,)
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def find_program(program):
    if found := locate(program):
        return found
    raise RuntimeError(f"{program} is not installed. scripts/test installs it.")


if __name__ == "__main__":
    print(*(package for program, package in PACKAGES.items() if not locate(program)))
