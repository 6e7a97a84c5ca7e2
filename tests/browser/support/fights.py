"""Small fights to sit down at. Nothing asserted of them may depend on how the dice fall."""

from tests.browser.support.table import Table

SWORD = {"name": "sword", "bonus": 5, "damage": "1d4"}
BOW = {"name": "bow", "kind": "ranged", "bonus": 5, "damage": "1d4", "range": [60, 120]}


def hero(at, **sheet):
    usual = {"id": "ana", "name": "Ana", "side": "party", "health": 90, "weapons": [SWORD, BOW]}
    return usual | {"at": at} | sheet


def ogre(at, **sheet):
    return hero(at, **{"id": "ogre", "name": "Ogre", "side": "foes"} | sheet)


def seat_player(gm, page, *creatures, combat=True, plays=("ana",), **scenario):
    """Shows the creatures, in that turn order, and returns the table of a player named Pat."""
    gm.show({"map": [18, 10], "creatures": creatures} | scenario)
    player = gm.invite("Pat")
    for target in plays:
        gm.do("assign", target=target, seat=player.number)
    if combat:
        gm.do("start_combat", order=[creature["id"] for creature in creatures])
    table = Table.of(page, player)
    table.seat = player
    return table


def place_of(gm, creature):
    return tuple(gm.view()["creatures"][creature]["at"])
