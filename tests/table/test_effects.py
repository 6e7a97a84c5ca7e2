"""Who is told what of effects, pools, calls and prompts."""

from tests.table.scenes import texts
from tests.table.test_projection import open_gate

WARD = {"name": "Warded", "rounds": 3, "adjustments": [{"on": "defence", "value": 4}]}


def test_an_enemy_s_effect_is_a_name_and_a_friend_s_has_its_numbers(table):
    open_gate(table)
    table.gm.do("gm_effect", targets=["ogre", "ana"], effect=WARD)
    creatures = table.ana.view()["creatures"]
    assert creatures["ogre"]["effects"] == [{"name": "Warded"}]
    assert creatures["ana"]["effects"] == [{"name": "Warded", "rounds": 3, "about": "+4 to AC"}]
    assert texts(table.ana)[-2:] == ["Ana gains “Warded”.", "Ogre gains “Warded”."]


def test_secret_effects_and_secret_checks_change_nothing_for_players(table):
    open_gate(table)
    table.gm.do("set_table", open_statistics=True)
    before = table.ana.view(), texts(table.ana), texts(table.fan)
    table.gm.do("gm_effect", targets=["ogre"], effect=WARD | {"secret": True})
    table.gm.do("gm_effect", targets=["ogre"], effect={"name": "prone", "secret": True})
    table.gm.do("gm_call", targets=["ana", "bo"], ability="perception", dc=0, secret=True)
    table.gm.do("gm_end_effect", targets=["ogre"], name="Warded")
    assert (table.ana.view(), texts(table.ana), texts(table.fan)) == before
    assert texts(table.gm)[-2].startswith("Bo passes the Perception check in secret: ")


def test_a_call_reaches_its_player_without_its_dc(table):
    table.gm.do("gm_call", targets=["ana"], ability="Lore", dc=777)
    assert table.ana.view()["creatures"]["ana"]["calls"] == [{"ability": "Lore", "kind": "check"}]
    assert table.bo.command("check", actor="ana", ability="Lore")["code"] == "forbidden"
    table.ana.do("check", actor="ana", ability="Lore")
    assert texts(table.ana)[-1].startswith("Ana fails the Lore check: ")
    assert "777" not in table.ana.get("log/").text
    assert texts(table.gm)[-1].endswith("against 777.")
    assert "calls" not in table.ana.view()["creatures"]["ana"]


def test_typed_damage_says_what_was_resisted(table):
    sheet = {"name": "Ana", "max_health": 30, "resistances": {"fire": "resistant"}}
    table.gm.do("edit_creature", target="ana", sheet=sheet)
    table.gm.do("gm_damage", targets=["ana"], dice="9", damage_type="fire")
    assert texts(table.ana)[-1] == "Ana takes 4 fire (resistant) damage."


def test_a_prompt_describes_itself_in_the_reader_s_names(table):
    open_gate(table)
    table.gm.do("gm_place", target="ogre", at=[6, 2])
    table.gm.do("push", actor="ogre", target="ana")
    assert table.ana.view()["prompt"]["question"] == {
        "title": "Pushed",
        "text": "Ogre pushes. Does Ana give way without a roll?",
        "choices": [
            {"label": "Give way", "accept": True, "choice": None},
            {"label": "Resist", "accept": False, "choice": None},
        ],
        "aim": "none",
        "rule": "PUSH-2",
    }
    assert table.gm.view()["prompt"]["question"]["text"].startswith("Grukk pushes.")
    refused = table.ana.command("answer", actor="ana", accept=True, choice="flee")
    assert refused["code"] == "bad_command"


def test_a_condition_is_secret_only_while_every_cause_of_it_is(table):
    open_gate(table)
    secret = {"name": "prone", "secret": True, "adjustments": [{"value": -1}]}
    table.gm.do("gm_effect", targets=["ogre"], effect=secret)
    assert table.ana.view()["creatures"]["ogre"]["conditions"] == []
    table.gm.do("gm_condition", target="ogre", condition="prone", on=True, rounds=2)
    assert texts(table.ana)[-1] == "Ogre is Prone."
    table.gm.do("gm_effect", targets=["ogre"], effect=secret)
    assert table.ana.view()["creatures"]["ogre"]["conditions"] == ["prone"]


def test_a_turn_that_is_missed_for_a_secret_does_not_name_it(table):
    open_gate(table)
    table.gm.do("gm_effect", targets=["ogre"], effect={"name": "stunned", "secret": True})
    table.gm.do("start_combat", order=["ogre", "ana"])
    assert "Ogre misses a turn." in texts(table.ana)
    assert "tunned" not in table.ana.get("log/").text


def test_the_dead_are_not_waited_for(table):
    table.gm.do("gm_call", targets=["ana"], ability="first_aid")
    assert texts(table.ana)[-1] == "The GM calls for the First aid check from Ana."
    table.gm.do("gm_condition", target="ana", condition="dead", on=True)
    assert "calls" not in table.gm.view()["creatures"]["ana"]


def test_a_call_for_what_a_sheet_cannot_roll_is_refused_to_the_gm(server):
    gm = server.campaign(system="free")
    gm.show(
        {
            "system": "free",
            "map": [4, 4],
            "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}],
        }
    )
    gm.do("assign", target="ana", seat=gm.invite("Pat").number)
    refused = gm.command("gm_call", targets=["ana"], ability="Cthulhu")
    assert 'no number or roll called "Cthulhu"' in refused["message"]
    assert "calls" not in gm.view()["creatures"]["ana"]


def test_effects_pools_calls_and_the_summoned_travel_to_another_scene(table):
    hound = {"do": "summon", "sheet": {"name": "Hound"}, "rounds": 3}
    power = {"name": "call", "uses": 2, "refill": "long_rest", "outcomes": [hound]}
    table.gm.do("edit_creature", target="ana", sheet={"name": "Ana", "powers": [power]})
    table.gm.do("start_combat", order=["ana", "bo"])
    table.ana.do("power", actor="ana", power="call", square=[1, 1])
    table.gm.do("gm_effect", targets=["ana"], effect=WARD)
    table.gm.do("gm_call", targets=["ana"], ability="Lore")
    party = table.ana.view()["order"][:2]

    def carried():
        creatures = table.ana.view()["creatures"]
        fields = ("effects", "pools", "calls", "owner")
        return [[creatures[id].get(field) for field in fields] for id in party]

    before = carried()
    yard = table.gm.post("scenes/", json={"name": "Yard", "map": [6, 6], "creatures": []}).json()
    table.gm.do("show_scene", scene=yard["id"], bring=party)
    (effects, *ana), (summoned, *hound) = carried()
    assert (ana, hound) == (before[0][1:], before[1][1:])
    # Of its three rounds, Ana has already had her turn in the first.
    assert [one["rounds"] for one in effects] == [2]
    assert [one["name"] for one in summoned] == ["Summoned"]
    table.gm.do("undo")
    assert carried() == before
