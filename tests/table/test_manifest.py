"""What a client is told so that it need know no system by heart."""

import jsonschema
import pytest

from rules.systems import BUILT_IN
from tests.support.clients import ok

CAVE = {
    "map": [20, 20],
    "dark": True,
    "creatures": [
        {"id": "ana", "name": "Ana", "side": "party", "at": [5, 5], "darkvision": 10},
        {"id": "imp", "name": "Imp", "side": "foes", "at": [6, 5], "torch": 5, "darkvision": 60},
    ],
}


def test_a_player_is_told_what_the_system_declares(gm):
    manifest = ok(gm.invite("Pat").get("system/"))
    givable = {one["name"] for one in manifest["conditions"] if one["givable"]}
    assert givable == {"prone", "restrained", "stunned", "surprised", "stealth", "dodging", "dead"}
    assert {one["rule"] for one in manifest["conditions"]} <= set(manifest["rules"])
    assert manifest["sheet"]["properties"]["ac"]["title"] == "AC"
    looks = {name: action["look"] for name, action in manifest["actions"].items()}
    assert (looks["move"]["key"], looks["end_turn"]["place"]) == ("m", "end")
    keys = [look["key"] for look in looks.values() if look["key"]]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("system", BUILT_IN)
def test_the_published_schemas_are_true_for_each_system(server, system):
    gm = server.campaign(system=system)
    gm.show(CAVE | {"system": system})
    components = ok(server.client().get("schema/"))["components"]
    assert {"Sheet", "Options"} <= set(components["schemas"])
    view, manifest = gm.view(), ok(gm.get("system/"))
    jsonschema.validate(view, {"$ref": "#/components/schemas/View", "components": components})
    jsonschema.validate(view["creatures"]["ana"]["sheet"], manifest["sheet"])
    jsonschema.validate(view["options"], manifest["options"])


def test_a_side_gets_the_outline_of_each_torch_and_of_its_own_darkvision(gm):
    gm.show(CAVE)
    gm.do("set_table", open_statistics=True)
    glows = gm.invite("Pat").view()["glows"]
    assert glows == {
        "ana": {"darkvision": [[-2.5, -2.5], [2.5, -2.5], [2.5, 2.5], [-2.5, 2.5]]},
        "imp": {"torch": [[-1.5, -1.5], [1.5, -1.5], [1.5, 1.5], [-1.5, 1.5]]},
    }


def test_the_fifth_editions_screens_are_given_its_experience_and_skills(server):
    tables = ok(server.campaign(system="fifth").get("system/"))["tables"]
    assert (tables["experience"][:3], len(tables["experience"])) == ([0, 300, 900], 20)
    assert (tables["skills"]["sleight_of_hand"], len(tables["skills"])) == ("dex", 18)
