"""A sheet that release 1.0.0 stored, with dice that would now be refused."""

from msgspec.structs import replace

import rules
from rules.systems.sightline import Weapon
from vtt.table import service


def test_its_habits_can_still_be_set(seat):
    ana = {"id": "ana", "side": "party", "at": [1, 1]}
    game = rules.new_game(rules.load_scenario({"map": [4, 4], "creatures": [ana]}), live=True)
    hero = game.creatures["ana"]
    sheet = replace(hero.sheet, weapons=(Weapon("axe", damage="1d8 + STR + 2"),))
    game = replace(game, creatures={"ana": replace(hero, sheet=sheet)})
    scene = service.add_scene(seat, "Old", game)
    service.perform(seat, {"type": "show_scene", "scene": scene.id})
    service.perform(seat, {"type": "set_habits", "actor": "ana", "reactions": "never"})
    after = service.table_of(seat.campaign_id).scene().game.creatures["ana"].sheet
    assert after == replace(sheet, reactions="never")


def test_it_can_still_be_placed_and_says_what_is_not_counted(gm):
    gm.show({"map": [4, 4], "creatures": []})

    def place(damage):
        sheet = {"name": "Orc", "weapons": [{"name": "great axe", "damage": damage}]}
        return gm.command("place", id="orc", sheet=sheet, side="foes", at=[1, 1])

    assert place("1d + STR")["fault"]["place"] == "sheet.weapons[0].damage"
    assert place("1d8 + 2 + STR + 1")["ok"]
    (axe,) = gm.view()["creatures"]["orc"]["sheet"]["weapons"]
    assert (axe["name"], axe["damage"]) == ("great axe", "1d8 + 2 + + 1 # not counted: STR")
