"""Every platform installs from wheels alone, since a GM's computer has no compiler."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT

pytestmark = pytest.mark.slow

PLATFORMS = {
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "Intel Mac": ("darwin", "x86_64", ["macosx_13_0_x86_64"]),
    "Apple silicon": ("darwin", "arm64", ["macosx_14_0_arm64"]),
    "Linux on Arm": (
        "linux",
        "aarch64",
        ["manylinux2014_aarch64", *(f"manylinux_2_{minor}_aarch64" for minor in range(17, 37))],
    ),
}


def write_those_for(lines, system, machine, path):
    """pip reads markers for the machine that it runs on, whatever `--platform` says."""
    there = {"sys_platform": system, "platform_machine": machine, "python_full_version": "3.11.9"}
    kept = []
    for each in map(Requirement, lines):
        if not each.marker or each.marker.evaluate(there):
            each.marker = None
            kept.append(str(each))
    path.write_text("\n".join(kept))
    return path


@pytest.mark.parametrize(("system", "machine", "tags"), PLATFORMS.values(), ids=PLATFORMS)
def test_the_pinned_packages_have_wheels(system, machine, tags, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = project["project"]["dependencies"] + project["dependency-groups"]["client"]
    pins = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if line[0] != "#"]
    resolve = [
        *(sys.executable, "-m", "pip", "install", "--dry-run", "--quiet", "--ignore-installed"),
        *("--only-binary", ":all:", "--python-version", "3.11", "--target", tmp_path / "nowhere"),
        *(f"--platform={tag}" for tag in tags),
        *("-r", write_those_for(needed, system, machine, tmp_path / "needed.txt")),
        *("-c", write_those_for(pins, system, machine, tmp_path / "pins.txt")),
    ]
    done = subprocess.run(resolve, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
