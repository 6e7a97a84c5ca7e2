"""The worked examples, and that no rule goes without a test."""

import json
import re
from pathlib import Path

import pytest

import rules
from rules.host import manifest_of, system_named
from rules.scenario import play_scenario
from rules.systems.sightline.options import Options
from rules.systems.sightline.rulebook import render

HERE = Path(__file__).parent
EXAMPLES = [
    example
    for path in sorted(HERE.glob("examples/*.json"))
    for example in json.loads(path.read_text("utf-8"))
]
RULE_IDS = set(re.findall(r"^- \*\*([A-Z]+-\d+)\*\*", render(Options()), re.MULTILINE))


def part(actual, expected):
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: part(actual.get(key, "(missing)"), value) for key, value in expected.items()}
    return actual


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["about"][:60])
def test_worked_example(example):
    outcome = play_scenario(rules.load_scenario(example), rules.ScriptedDice(()))
    outcome["results"] = [result.get("code", "ok") for result in outcome["results"]]
    outcome["checks"] = [list(check.values()) for check in outcome["checks"]]
    expected = {"results": ["ok"] * len(example["commands"]), "dice_left": 0} | example["expect"]
    assert part(outcome, expected) == expected


def test_every_rule_has_a_test_named_for_it():
    source = "".join(
        path.read_text("utf-8")
        for path in (*HERE.glob("test_*.py"), *HERE.glob("heroes/test_*.py"))
    )
    named = {f"{name.upper()}-{n}" for name, n in re.findall(r"def test_([a-z]+)_(\d+)_", source)}
    assert len(RULE_IDS) > 70
    assert RULE_IDS - named == set()


def cited_in(paths):
    source = "".join(path.read_text("utf-8") for path in paths)
    return set(re.findall(r'"([A-Z]{4,}-\d+)"', source))


def test_every_rule_that_the_code_cites_is_in_the_rulebook():
    root = Path(rules.__path__[0])
    fifth = set((root / "systems" / "fifth").rglob("*.py"))
    assert cited_in(set(root.rglob("*.py")) - fifth) - RULE_IDS == set()
    assert cited_in(fifth) - set(manifest_of(system_named("fifth")).rules) == set()
