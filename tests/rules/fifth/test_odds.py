"""Previews: their odds against an exact dice library, and that they give no secret away."""

from itertools import product

import pytest
from dyce import H, P
from msgspec.structs import replace

from rules.systems.fifth.granted import feature_named
from rules.systems.fifth.resolving.aiming import area_of
from rules.systems.fifth.resolving.preparing import prepare
from rules.systems.fifth.resolving.wording import describe
from tests.rules.fifth.made_up import alter, damage, fight, having, on, spell, trait

D20S = {None: H(20), "advantage": P(20, 20).at(-1), "disadvantage": P(20, 20).at(0)}
ADDED = {"": H({0: 1}), "1d4": H(4), "-1d4": -H(4), "2d6kh1+1": P(6, 6).at(-1) + 1}
BLAST = spell("Blast", damage("2d6"), save={"ability": "dex", "half": True})


def share(spread, counts):
    return sum(n for value, n in spread.items() if counts(value)) / spread.total


def luck(kind, edge, amount):
    return trait("Luck", {"gives": "roll", "on": kind, "edge": edge, "amount": amount})


@pytest.mark.parametrize(("edge", "amount", "ac"), list(product(D20S, ADDED, (2, 15, 40))))
def test_the_chance_to_hit_is_exact(edge, amount, ac):
    keen = trait("Keen", {"gives": "critical", "on": 19})
    played = fight("AX", A=having(luck("attack", edge, amount), keen), X=having(ac=ac))
    faces = D20S[edge].apply(lambda face: -100 if face == 1 else 100 if face >= 19 else face)
    exact = share(faces + ADDED[amount] + 5, lambda total: total >= ac)
    assert played.preview("A", "attack", True, target="X").attack.chance == pytest.approx(exact)


@pytest.mark.parametrize(("edge", "amount"), list(product(D20S, ADDED)))
def test_the_chance_of_a_failed_save_is_exact(edge, amount):
    played = fight("AX", A=having(BLAST), X=having(luck("save", edge, amount), saves={"dex": 2}))
    (save,) = played.preview("A", "cast", True, spell="Blast", target="X").saves
    assert save.chance == pytest.approx(share(D20S[edge] + ADDED[amount] + 2, lambda n: n < 13))


def test_an_offer_says_what_may_be_picked():
    played = fight("AX", A=having(BLAST, pools={"Level 1 slots": 0}))
    (offer,) = (one for one in played.ask("A").actions if one.label == "Blast")
    assert (offer.picks.levels, offer.spends, offer.refusal) == ((2, 3), {"Level 2 slots": 1}, None)
    assert offer.about == "Range 60 ft, DC 13 Dexterity save for half: 2d6 fire damage."


@pytest.mark.parametrize(
    "secret",
    [
        having(ac=19, saves={"dex": 9}, resistances={"fire": "immune"}),
        having(on("is_hit", "Parry", alter("subtract", "2")), pools={"Level 1 slots": 0}),
        having(trait("Blur", {"gives": "roll", "against": True, "edge": "disadvantage"})),
        having(
            trait("Gloom", {"gives": "roll", "amount": "-2", "aura": 10, "aura_for": "enemies"})
        ),
        having(
            trait("Hush", {"gives": "forbids", "what": ["cast"], "aura": 10, "aura_for": "enemies"})
        ),
    ],
)
def test_twins_that_differ_in_an_enemy_s_sheet_give_the_same_previews(secret):
    one, other = (fight("AX", A=having(BLAST), X=sheet, live=True) for sheet in (having(), secret))
    assert one.ask("A") == other.ask("A")
    for type, keys in (("attack", {}), ("cast", {"spell": "Blast"})):
        assert one.preview("A", type, target="X", **keys) == other.preview(
            "A", type, target="X", **keys
        )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Magic Missile", "3 shots, range 120 ft: 1d4+1 force damage."),
        ("Shield", "+5 AC."),
        ("Counterspell", "DC 10 Constitution save: on a failure the spell is lost."),
    ],
)
def test_a_spell_is_summed_up(name, words):
    caster = fight("AX", A={"spells": [name]})["A"]
    assert describe(caster, prepare(caster, feature_named(caster, name))) == words


def test_a_cone_is_as_wide_as_it_is_long():
    played = fight("....\n....\nA...\n....\n...X", A={"spells": ["Burning Hands"]})
    doing = prepare(played["A"], feature_named(played["A"], "Burning Hands"))
    area = area_of(played.game, replace(doing, square=(3, 2)))
    assert set(area) == {(1, 2), *product((2, 3), (1, 2, 3))}
