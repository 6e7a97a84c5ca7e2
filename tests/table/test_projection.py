"""The table of "who is told what", row by row. tests/secrets holds the twin games."""

import pytest

from tests.table.scenes import lines, seat_everyone, texts, two_rooms


def open_gate(table):
    table.ana.do("door", actor="ana", door="gate", open=True)


def test_a_seen_enemy_has_an_alias_and_a_word_for_its_health(table):
    open_gate(table)
    table.gm.do("gm_health", target="ogre", health=30)
    assert table.ana.view()["creatures"]["ogre"] == {
        "name": "Ogre",
        "side": "foes",
        "at": [9, 2],
        "span": [1, 1],
        "size": "medium",
        "portrait": "",
        "conditions": [],
        "wounds": "bloodied",
    }
    assert not any("30" in text or "Grukk" in text for text in texts(table.ana))
    table.gm.do("set_table", open_statistics=True)
    ogre = table.ana.view()["creatures"]["ogre"]
    assert (ogre["health"], ogre["sheet"]["name"]) == (30, "Ogre")


def test_an_unseen_creatures_turn_is_the_gm_acting(table):
    table.gm.do("start_combat", order=["ogre", "ana", "bo"])
    view = table.ana.view()
    assert (view["round"], view["turn"], view["gm_acting"]) == (1, None, True)
    assert view["order"] == ["ana", "bo"]
    assert table.gm.view()["turn"] == "ogre"


def test_only_the_steps_made_in_view_are_told(table):
    table.gm.do("gm_place", target="ana", at=[2, 2])
    table.gm.do("gm_place", target="bo", at=[1, 2])
    table.gm.do("gm_place", target="ogre", at=[7, 0])
    table.gm.do("gm_door", door="gate", state="open")
    table.gm.do("move", actor="ogre", path=[[7, 1], [7, 2], [7, 3], [7, 4]])
    came, went = lines(table.ana)[-2:]
    assert (came["type"], came["path"]) == ("move", [[7, 2]])
    assert (went["type"], went["actor"]["at"]) == ("vanish", [7, 2])
    assert "ogre" not in table.ana.view()["creatures"]
    assert lines(table.gm)[-1]["path"] == [[7, 0], [7, 1], [7, 2], [7, 3], [7, 4]]


def test_a_hidden_attacker_is_something(table):
    open_gate(table)
    table.gm.do("edit_creature", target="ogre", hidden=True)
    told_before = len(lines(table.ana))
    table.gm.do("attack", actor="ogre", target="ana")
    told = lines(table.ana)[told_before:]
    assert told[0]["text"].startswith("Something ")
    assert not any("actor" in event or "roll" in event for event in told)


def test_a_roll_shows_its_own_sides_numbers_and_an_enemys_dice(table):
    open_gate(table)
    table.gm.do("attack", actor="ogre", target="ana")
    theirs, whole = (
        [e for e in lines(s) if e["type"] == "check"][-1] for s in (table.ana, table.gm)
    )
    assert theirs["roll"] == {"dice": whole["roll"]["dice"]}
    assert theirs["against"] == 10
    assert whole["roll"]["total"] == whole["roll"]["dice"][0]["value"] + 50
    table.gm.do("gm_place", target="ogre", at=[6, 2])
    table.ana.do("attack", actor="ana", target="ogre")
    own = [event for event in lines(table.ana) if event["type"] == "check"][-1]
    assert "total" in own["roll"]
    assert "against" not in own


def test_an_enemys_overwatch_shows_without_its_trigger(table):
    open_gate(table)
    table.gm.do("start_combat", order=["ogre", "ana", "bo"])
    trigger = {"on": "called", "text": "the gong"}
    table.gm.do("overwatch", actor="ogre", trigger=trigger, response={"type": "dodge"})
    assert table.ana.view()["creatures"]["ogre"]["conditions"] == ["overwatch"]
    assert "gong" not in table.ana.get("view/").text + table.ana.get("log/").text
    watched = table.gm.view()["creatures"]["ogre"]
    assert "gong" in watched["watch"]
    assert watched["called"]


def test_the_gm_sees_which_monsters_the_party_sees(table):
    assert table.gm.view()["creatures"]["ogre"]["seen_by"] == []
    open_gate(table)
    assert table.gm.view()["creatures"]["ogre"]["seen_by"] == ["party"]


def test_numbered_copies_do_not_tell_players_how_many_there_are(gm):
    table = seat_everyone(gm, two_rooms())
    for at in ([10, 0], [10, 4], [3, 3]):
        gm.do("place", sheet={"name": "Goblin"}, side="foes", at=at)

    def goblins(seat):
        names = (creature["name"] for creature in seat.view()["creatures"].values())
        return sorted(name for name in names if name.startswith("Goblin"))

    assert goblins(gm) == ["Goblin", "Goblin 2", "Goblin 3"]
    assert goblins(table.ana) == ["Goblin"]


@pytest.mark.parametrize(
    ("actions", "told"),
    [
        ([{"type": "dodge"}], ["Ana dodges."]),
        ([{"type": "brace"}], ["Ana braces."]),
        (
            [{"type": "overwatch", "trigger": {"on": "attacks"}, "response": {"type": "dodge"}}],
            ["Ana goes on Overwatch."],
        ),
        (
            [{"type": "drop_prone"}, {"type": "stand"}],
            ["Ana drops to the ground.", "Ana stands up."],
        ),
        ([{"type": "take_cover"}], ["Ana takes cover.", "Ana is Prone."]),
        ([{"type": "take_cover", "actor": "bo"}], ["Bo takes cover."]),
    ],
)
def test_a_condition_is_told_only_where_the_action_has_not_said_it(gm, actions, told):
    table = seat_everyone(gm, two_rooms(map=["o" + "." * 11] + ["." * 12] * 4))
    actor = actions[0].get("actor", "ana")
    gm.do("start_combat", order=[actor])
    before = len(texts(table.ana))
    for action in actions:
        gm.do(action, actor=actor)
    assert texts(table.ana)[before:] == told
