"""Breaking a Prismatic Wall, and what it stops meanwhile."""

from rules.events import Declared
from tests.rules.fifth.casting import Casting
from tests.rules.fifth.test_barriers import BOW
from tests.rules.fifth.test_spell_zones import field
from tests.rules.fights import row

BREAKERS = (
    ("Cone of Cold", 4, {"square": [6, 3]}),
    ("Gust of Wind", 20, {"square": [6, 3]}),
    ("Disintegrate", 2, None),
    ("Passwall", 20, {"square": [7, 3]}),
    ("Fireball", 4, {"square": [6, 3]}),
    ("Daylight", 20, {"square": [8, 3]}),
    ("Dispel Magic", 20, {"square": [7, 3]}),
)
COLOURS = "red", "orange", "yellow", "green", "blue", "indigo", "violet"


def walled(broken=0):
    """X has broken so many layers, and it sees A through them."""
    spells = ["Ray of Frost", *(name for name, _, _ in BREAKERS)]
    foe = {"spells": spells, "weapons": [BOW], "blindsight": 100}
    fight = Casting(field("A...........X"), "Prismatic Wall", X=foe, combat=False)
    fight.cast("Prismatic Wall", square=[6, 3])
    for (spell, face, aim), colour in zip(BREAKERS[:broken], COLOURS, strict=False):
        fight.always(face, "cast", actor="X", spell=spell, **aim or {"target": near_face(fight)})
        assert f"breaks the {colour} layer of a Prismatic Wall" in said(fight)
    return fight


def near_face(fight):
    return next(one.id for one in fight.game.creatures.values() if one.at == (7, 3))


def said(fight):
    return [seen.event.verb for seen in fight.told(Declared)]


def test_it_is_gone_with_its_seventh_layer():
    fight = walled(7)
    assert (sorted(fight.game.creatures), fight.game.zones, fight.lost("A")) == (["A", "X"], {}, 0)


def test_only_the_right_damage_counts_and_it_adds_up():
    fight = walled()
    for spell, aim in (("Fireball", {"square": [7, 3]}), ("Dispel Magic", {"square": [6, 3]})):
        fight.always(20, "cast", actor="X", spell=spell, **aim)
    for _ in range(3):
        fight.cast("Ray of Frost", near_face(fight), by="X", dice=[10, 8])
        assert said(fight)[-1] == "deals 8 cold damage to the red layer"
    fight.cast("Ray of Frost", near_face(fight), by="X", dice=[10, 1])
    assert said(fight)[-1] == "breaks the red layer of a Prismatic Wall"


def test_arrows_pass_once_the_red_layer_is_gone():
    for broken, lost in ((0, 0), (1, 8)):
        fight = walled(broken)
        fight.always(15, "attack", actor="X", target="A")
        assert fight.lost("A") == lost


def test_spells_pass_once_the_indigo_layer_is_gone():
    for broken, lost in ((5, 0), (6, 16)):
        fight = walled(broken)
        fight.always(2, "cast", actor="X", spell="Fireball", square=[1, 3])
        assert fight.lost("A") == lost


def test_a_broken_layer_does_no_harm():
    fight = walled(3)
    fight.always(20, "move", actor="X", path=row(11, 7, y=2))
    fight.always(1, "move", actor="X", path=[[6, 2]])
    assert fight.lost("X") == 24
