"""What holds of every system, and of the manual's, which comes from another package."""

import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rules
from rules import toolkit
from rules.host import system_names
from tests.support.manual import DOCS, blocks
from tests.support.systems import install, manuals_system

ROUND_TRIP = """
import pickle, sys, msgspec, rules
creatures = [{"id": id, "side": id, "at": [x, 0]} for x, id in enumerate(("party", "foes"))]
scenario = rules.load_scenario({"system": sys.argv[1], "map": [4, 4], "creatures": creatures})
game = rules.new_game(scenario)
if game.system == "duel":
    thrust = {"type": "thrust", "actor": "party", "target": "foes"}
    game, _ = rules.apply(game, thrust, rules.ScriptedDice([]))
    assert game.prompt
assert msgspec.json.decode(msgspec.json.encode(game), type=rules.Game) == game
assert pickle.loads(pickle.dumps(game)) == game
print(game.system)
"""


def run(code, *arguments, cwd=DOCS.parent, env=None):
    """What the code prints in a process of its own, which finds its systems afresh."""
    command = [sys.executable, "-c", code, *arguments]
    env = os.environ | (env or {})
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("name", [*system_names(), "duel"])
def test_a_game_of_any_system_survives_json_and_the_way_to_a_worker(name, tmp_path):
    assert run(ROUND_TRIP, name, env=install(tmp_path, *manuals_system())) == name


def test_the_manuals_system_is_short_and_uses_only_the_toolkit():
    _, code, _ = manuals_system()
    assert len(code.splitlines()) < 100
    assert re.findall(r"^.*\bimport\b.*rules.*|^from rules.*", code, re.MULTILINE) == [
        "from rules import toolkit as kit"
    ]


def named_in(heading):
    section = (DOCS / "systems.md").read_text("utf-8").split(f"## {heading}")[1].split("##")[0]
    return re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)))


def test_the_manual_lists_the_toolkit_and_only_hooks_that_exist():
    assert sorted(named_in("The toolkit")) == sorted(toolkit.__all__)
    hooks = named_in("The hooks")
    assert "at_zero" in hooks
    assert [name for name in hooks if not hasattr(toolkit.System, name)] == []


def test_the_manual_names_arguments_as_the_code_does():
    page = (DOCS / "systems.md").read_text("utf-8").split("## The toolkit")[1]
    owners = [toolkit, *(getattr(toolkit, name) for name in toolkit.__all__)]

    def takes(function, names):
        own = [name for name in inspect.signature(function).parameters if name != "self"]
        return own[: len(names)] == names

    calls = re.findall(r"`(\w+)\(([\w*, .]*)\)`", page)
    assert len(calls) > 40
    for name, arguments in calls:
        found = [getattr(owner, name, None) for owner in owners]
        names = re.findall(r"\b\w+", re.sub(r"\*\*\w+", "", arguments))
        assert any(callable(each) and takes(each, names) for each in found), name


def test_a_file_dropped_among_the_actions_is_found(tmp_path):
    package = shutil.copytree(Path(rules.__file__).parent, tmp_path / "rules")
    (package / "actions" / "rouse.py").write_text(*blocks("library.md", "python"))
    code = """
import rules
pair = [{"id": "ana", "at": [0, 0]}, {"id": "bo", "at": [1, 0], "conditions": ["stunned"]}]
scenario = {"map": [4, 4], "creatures": [one | {"side": "party"} for one in pair]}
game = rules.new_game(rules.load_scenario(scenario))
offers = rules.ask(game, {"type": "turn", "actor": "ana"}).actions
print([offer.targets for offer in offers if offer.label == "Rouse"])
"""
    assert run(code, cwd=tmp_path) == "[('bo',)]"
