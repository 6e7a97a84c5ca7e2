"""A campaign of each system, with what release 1.1.0 added, each stopped in a fight.

They are kept in the repository, so they hold nobody else's words or pictures.
"""

from tests.content.files import noise, saved, send
from tests.content.sounds import add_sound, tone
from tests.journal.pages import write
from tests.support.clients import ok

SYSTEMS = ("sightline", "fifth", "free")
ROUTES = ("view/", "log/?limit=500", "timeline/", "characters/", "journal/", "journal/inn/")
"""What is recorded of each campaign, as its GM reads it."""

CELLAR = {
    "name": "Cellar",
    "map": [10, 6],
    "walls": [{"from": [8, 0], "to": [8, 6]}],
    "heights": [[0, 5, 10]],
    "things": [{"name": "Chest", "at": [2.5, 0.5], "loot": [{"name": "Old key", "count": 2}]}],
    "regions": {
        "darts": {"name": "Darts", "cells": [[2, 1]], "outcomes": [{"do": "damage", "dice": "1"}]}
    },
    "creatures": [
        {"id": "rat", "name": "Rat", "side": "foes", "at": [3, 1], "health": 90},
        {"id": "lurker", "name": "Lurker", "side": "foes", "at": [9, 1]},
    ],
}
SNARE = {
    "name": "Rime Snare",
    "aim": {"range": 60},
    "uses": 2,
    "concentration": True,
    "rounds": 10,
    "outcomes": [{"do": "effect", "conditions": ["deafened"]}],
}


def play_evening(account, system):
    """Gives the GM's seat of a new campaign, in which Wren stands beside the Rat, on her turn."""
    gm = account.campaign(system, system)
    pat = gm.invite("Pat")
    pat.do("make_character", sheet=_hero(pat, system))
    (wren,) = (each["id"] for each in ok(pat.get("characters/"))["characters"])
    pat.do("change_money", character=wren, coin="gp", by=12)
    pat.do("write_notes", character=wren, text="Marta owes me.")
    _at_the_inn(gm, pat)
    gm.show(CELLAR | {"system": system} | ({} if system == "sightline" else {"grid": "hex-rows"}))
    gm.do("place_character", character=wren, at=[1, 1])
    hero = hero_of(gm)
    (chest,) = gm.view()["things"]
    pat.do("take_loot", actor=hero, thing=chest)
    pat.do("move", actor=hero, path=[[2, 1]])
    drip = add_sound(gm, "Drip.wav", tone(0.1))
    gm.do("edit_placed_sounds", put={"well": {"sound": drip, "at": [4.5, 2.5], "feet": 30}})
    gm.do("start_combat", order=["rat", hero, "lurker"])
    if system == "free":
        gm.do("marker", actor="rat", name="Cornered", rounds=3)
        gm.do("aura", actor="rat", name="Stench", reach=10)
        gm.do("end_turn", actor="rat")
    else:
        gm.do("gm_effect", targets=[hero], effect={"name": "Lucky", "rounds": 3})
        gm.do("play_turn", actor="rat")
    if system == "fifth":
        pat.do("use", actor=hero, feature=SNARE["name"], target="rat")
    assert gm.view()["turn"] == hero
    return gm


def hero_of(gm):
    (hero,) = (id for id, each in gm.view()["creatures"].items() if each["side"] == "party")
    return hero


def _hero(seat, system):
    if system == "free":
        return {"name": "Wren", "numbers": {"Spot": 60}, "bars": {"Sanity": 50}}

    def planned(**build):
        asked = {"sheet": {"name": "Wren", "build": build}, "fill": ["all"]}
        return ok(seat.post("characters/plan/", json=asked))["sheet"]

    if system == "sightline":
        return planned(calling="Reaver")
    sheet = planned(**{"class": "Fighter", "level": 2})
    quoted = [each["name"] for each in sheet["features"] if each["kind"] != "weapon"]
    return {"name": "Wren", "build": sheet["build"] | {"without": quoted, "own": [SNARE]}}


def _at_the_inn(gm, pat):
    face = ok(send(gm, "uploads/", saved(noise((8, 8)))))["id"]
    page = {"id": "inn", "title": "The inn", "markdown": "Warm.\n\n> [!gm]\n> Marta lies."}
    ok(gm.post("journal/", json=page))
    ok(gm.patch("journal/inn/", json={"everybody": True}))
    write(pat, "Debts")
    gm.do("add_still", id="inn", name="Inn", still={"title": "The inn"})
    ok(send(gm, "scenes/inn/picture/", saved(noise((32, 18)))))
    gm.do("show_scene", scene="inn")
    gm.do("set_portraits", portraits=[{"name": "Marta", "portrait": f"upload:{face}"}])
    gm.do("edit_pins", put={"bar": {"at": [0.5, 0.5], "label": "The bar", "page": "inn"}})
    gm.do("set_weather", weather="rain")
    reel = add_sound(gm, "Reel.wav", tone(0.2))
    gm.do("put_playlist", id="inn", playlist={"name": "Inn", "sounds": [reel]})
    gm.do("set_ambience", ambience={"sound": reel})
    gm.do("chat", text="Rats, [[1d4]] of them.", speaker={"name": "Marta"})
