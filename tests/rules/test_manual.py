"""The examples in the manual run as they are written."""

import doctest
import json
import re
import runpy

import rules
from rules.scenario import play_scenario
from rules.systems.sightline.options import Options
from rules.systems.sightline.rulebook import render
from rules.systems.sightline.system import SYSTEM
from tests.rules.fights import Fight
from tests.support.manual import DOCS, blocks


def test_the_library_s_examples():
    session = "\n".join(blocks("library.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


def test_the_public_names_are_those_that_the_library_s_page_lists():
    section = (DOCS / "library.md").read_text("utf-8").split("## What is public")[1].split("##")[0]
    names = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)", names)) == sorted(rules.__all__)


def test_the_action_in_one_file(tmp_path, monkeypatch):
    (source,) = blocks("library.md", "python")
    (tmp_path / "rouse.py").write_text(source)
    monkeypatch.setitem(
        SYSTEM.commands, "rouse", runpy.run_path(str(tmp_path / "rouse.py"))["Rouse"]
    )
    fight = Fight("AB.X", B={"conditions": ["stunned"]})
    (offer,) = (offer for offer in fight.ask("A").actions if offer.label == "Rouse")
    assert (offer.targets, offer.may_respond) == (("B",), True)
    assert fight.do("A", "rouse", [12], target="B") == [("A", "rouse", 12, 12)]
    assert (fight.has("B"), fight.left) == ([], (1, 0))
    assert fight.refused("A", "rouse", target="B") == "invalid_target"


def test_the_scenario_gives_the_outcome_that_is_shown():
    scenario, outcome = map(json.loads, blocks("scenarios.md#Scenarios and commands", "json"))
    assert play_scenario(rules.load_scenario(scenario), rules.ScriptedDice(())) == outcome


def test_every_command_is_described():
    text = "".join(path.read_text("utf-8") for path in DOCS.glob("*.md"))
    assert [name for name in SYSTEM.commands if f"`{name}`" not in text] == []


def test_the_manual_s_rulebook_is_the_standard_one():
    advice = "Edit rules/systems/sightline/rulebook.md, then run: scripts/rulebook"
    assert (DOCS / "rules.md").read_text("utf-8") == render(Options()), advice


def test_every_link_leads_to_a_file_and_a_heading():
    def leads_somewhere(page, link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not anchor or not target.exists():
            return target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
        return anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]

    links = [
        (page, link)
        for page in [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]
        for link in re.findall(r"\]\(([\w./#-]+)\)(?!`)", page.read_text("utf-8"))
    ]
    assert len(links) > 100
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []
