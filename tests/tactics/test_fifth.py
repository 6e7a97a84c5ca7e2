"""Fifth-edition creatures play well, with features that no code of the tactics names."""

import rules
from rules.host import odds_of, replay_fight
from tests.rules.fights import Fight
from tests.tactics.turns import gap, kinds, turn_of

TOUGH = {"health": 200, "ac": 12, "character": True}
ABLE = {"int": 18, "wis": 18}


def fight(drawing, **given):
    return Fight(drawing, "X", system="fifth", **given)


def caster(*spells, **more):
    casting = {"ability": "int", "slots": [2, 2, 1]}
    return {
        "health": 30,
        "level": 5,
        "abilities": ABLE,
        "casting": casting,
        "spells": spells,
    } | more


def test_it_makes_every_attack_of_a_multiattack():
    done = turn_of(fight("X...A .....", X={"monster": "Owlbear"}, A=TOUGH), "X")
    assert kinds(done)[:3] == ["move", "attack", "attack"]


def test_it_dashes_at_an_enemy_that_is_far_off():
    played = fight("X" + "." * 20 + "A", X={"monster": "Zombie"}, A=TOUGH)
    assert kinds(turn_of(played, "X")) == ["dash", "move"]
    assert played["X"].at == (8, 0)


def test_a_goblin_gets_away_before_it_shoots():
    goblin = {"monster": "Goblin Warrior", "tactics": "skirmisher", "health": 6}
    played = fight("..........XA", X=goblin, A=TOUGH)
    assert {"disengage", "move", "attack"} <= set(kinds(turn_of(played, "X")))
    assert gap(played, "X", "A") > 1


def test_a_fireball_is_kept_for_a_crowd_and_spares_friends():
    wizard = caster("Fire Bolt", "Fireball")
    last = fight("X.........YA.........", X=wizard, Y=TOUGH, A={"health": 9, "max_health": 50})
    assert kinds(turn_of(last, "X"))[0] == "Fire Bolt"
    crowd = fight("X.........YABC.......", X=wizard, Y=TOUGH, A=TOUGH, B=TOUGH, C=TOUGH)
    plan = rules.choose(crowd.game, "X")
    assert plan.commands[-1]["spell"] == "Fireball"
    assert [id for id in "ABCXY" if crowd[id].at in plan.area] == ["A", "B", "C"]


def test_it_raises_a_fallen_friend_and_still_attacks():
    fallen = {"character": True, "max_health": 30, "health": 0}
    played = fight("YX.....A", X=caster("Healing Word", "Fire Bolt"), Y=fallen, A=TOUGH)
    assert {"Healing Word", "Fire Bolt"} <= set(kinds(turn_of(played, "X")))
    assert played["Y"].health > 0


def test_a_spell_is_not_wasted_on_a_creature_that_it_cannot_take():
    def casts(kind):
        played = fight("X....A", X=caster("Hold Person"), A=TOUGH | {"type": kind})
        return "Hold Person" in kinds(turn_of(played, "X"))

    assert (casts("humanoid"), casts("beast")) == (True, False)


def test_a_feature_written_today_is_used_and_one_left_to_the_gm_is_named():
    hail = {
        "name": "Hail of teeth",
        "aim": {"at": "cone", "size": 15},
        "save": {"ability": "dex", "dc": 14},
        "outcomes": [{"do": "damage", "dice": "4d6"}],
    }
    played = fight("X.AB", X={"features": [hail, {"name": "Riddle", "judged": "not"}]})
    assert "Hail of teeth" in kinds(turn_of(played, "X"))
    assert odds_of(played.game, []).unused["X"] == ("Riddle",)


def test_a_dragon_takes_its_legendary_actions_in_a_simulation():
    game = fight("X....A ...... ......", X={"monster": "Adult Red Dragon"}, A=TOUGH).game
    _, *steps = replay_fight(game, 0, 0)
    assert any(
        command["actor"] == "X" != after.combat.turn
        and command["type"] not in ("answer", "end_turn")
        for command, (after, _) in steps
    )


def test_an_area_goes_on_after_a_pause_for_a_reaction():
    """Its damage has been rolled by then, and waits in the stored game."""
    flinch = {
        "name": "Flinch",
        "cost": "reaction",
        "trigger": {"on": "taking_damage"},
        "aim": {"at": "self"},
        "outcomes": [{"do": "alter", "how": "halve"}],
    }
    asked = TOUGH | {"features": [flinch], "reactions": "ask"}
    played = fight("X.........AB", X=caster("Fireball"), A=asked, B=TOUGH)
    assert kinds(turn_of(played, "X")) == ["Fireball"]
    assert kinds(turn_of(played, "A")) == ["answer"]
    assert played["B"].health < played["A"].health < 200


def test_it_gets_up_before_it_strikes_and_strikes_from_the_ground_if_it_cannot():
    def turn(*conditions):
        down = {"monster": "Zombie", "conditions": ["prone", *conditions]}
        return kinds(turn_of(fight("XA", X=down, A=TOUGH), "X"))

    assert (turn(), turn("restrained")) == (["stand", "attack"], ["attack"])


def test_a_potion_is_kept_for_a_grave_wound():
    def drinks(health):
        hero = {"class": "Fighter", "level": 1, "gear": ["Longsword", "Potion of Healing"]}
        played = fight("XYA", X=hero, Y=TOUGH | {"health": health, "max_health": 20}, A=TOUGH)
        return "Potion of Healing" in kinds(turn_of(played, "X"))

    assert (drinks(19), drinks(2)) == (False, True)
