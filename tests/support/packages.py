"""Finds the system's programs. Run as a module, it names the Debian packages that are missing."""

import os
import shutil
from pathlib import Path

CHROMIUM = os.environ.get("CHROMIUM", "chromium-headless-shell")
"""The build with no window of its own, which takes a third less processor than the full one."""
PACKAGES = {
    CHROMIUM: "chromium-headless-shell",
    "initdb": "postgresql",
    "nginx": "nginx-light",
    "openssl": "openssl",
    "redis-server": "redis-server",
}


def locate(program):
    # Debian keeps servers off the PATH.
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *map(str, postgres)])
    return shutil.which(program, path=path)


def find_program(program):
    if found := locate(program):
        return found
    raise RuntimeError(f"{program} is not installed. scripts/test installs it.")


if __name__ == "__main__":
    print(*(package for program, package in PACKAGES.items() if not locate(program)))
