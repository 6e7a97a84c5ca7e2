"""A saved scenario keeps what effects do, and who gave them."""

import pytest

import rules
from rules.engine.effects import rounds_left
from rules.systems.fifth.spells import spell_named
from tests.rules.fifth.made_up import fight
from tests.rules.fifth.test_every_spell import aim_of, staged


def reloaded(game):
    return rules.new_game(rules.load_scenario(rules.to_scenario(game) | {"combat": False}))


def lasting_in(game):
    return {
        id: (
            one.health,
            one.conditions,
            sorted(
                (e.name, e.source, rounds_left(game, e), repr((e.grants, e.features, e.repeat)))
                for e in one.effects
            ),
        )
        for id, one in game.creatures.items()
    }


@pytest.mark.parametrize(
    "name", ["Aid", "Bless", "Haste", "Hold Person", "Hunter’s Mark", "Spirit Guardians", "Web"]
)
def test_a_spell_s_effects(name):
    played = staged(spell := spell_named(name))
    played.always(2, "cast", actor="A", spell=name, **aim_of(spell))
    assert any(one.effects for one in played.game.creatures.values())
    assert lasting_in(reloaded(played.game)) == lasting_in(played.game)


def test_what_lasts_as_long_as_a_grapple_goes_with_it():
    played = fight("X.A\n...", "XA", X={"monster": "Crocodile"})
    played.do("X", "attack", [15, 1], target="A")
    assert played.has("A") == ["grappled", "restrained"]
    freed = reloaded(played.game).creatures["A"]
    assert (freed.conditions, freed.effects) == (set(), ())


@pytest.mark.parametrize(
    ("does", "place"),
    [
        ({"grants": [{"gives": "roll", "amount": "1d"}]}, ".grants[0].amount"),
        ({"lasts": "ages"}, ".lasts"),
        ({"summons": True}, ""),
    ],
)
def test_a_fault_in_one_is_refused_at_its_place(does, place):
    with pytest.raises(rules.ScenarioError) as raised:
        fight("A", A={"effects": [{"name": "Odd", "does": does}]})
    assert raised.value.place == f"creatures[0].effects[0].does{place}"
