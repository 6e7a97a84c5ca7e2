"""The command that prints how much is judged."""

import subprocess
import sys
from pathlib import Path

import pytest

from rules.systems.fifth.coverage import report

MANUAL = Path(__file__).parents[3] / "docs"


def test_the_manual_has_its_figures_once():
    table = report().partition("\n\n")[0]
    assert sum(page.read_text("utf-8").count(table) for page in MANUAL.glob("*.md")) == 1


@pytest.mark.slow
def test_it_ends_quietly_when_its_reader_has_gone():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "rules", "coverage"], **pipes) as command:
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 0)
