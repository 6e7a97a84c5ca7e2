"""Every talent, piece of gear and treasure is played, and must change what happens."""

import pytest

import rules
from rules.events import Checked, Damaged, Healed
from rules.state.storing import plain
from rules.systems.sightline.heroes.catalogue import callings, gifts
from tests.rules.fights import Fight, row
from tests.rules.heroes.making import sheet_of

FOE = {
    "health": 500,
    "modifiers": dict.fromkeys(("strength", "dexterity", "wisdom"), -30),
    "weapons": [
        {"name": "sure", "bonus": 30, "damage": "3"},
        {"name": "wild", "bonus": -30},
        {"name": "fatal", "bonus": 30, "damage": "400"},
        {"name": "bow", "kind": "ranged", "bonus": 30},
    ],
}
ARMS = [{"name": "blade", "bonus": 5}, {"name": "bow", "kind": "ranged", "bonus": 5}]


def builds():
    """Each gift, with a build of the tenth rank that has little else."""
    found = {name: ("Reaver", {"finds": [name]}) for name in gifts("treasures")}
    for calling in callings().values():
        found[calling.name] = calling.name, {}
        talents = [*(one.name for one in calling.talents), *gifts("talents")]
        for slot, names in (calling.gear | {"talents": talents}).items():
            found |= {name: (calling.name, {"choices": {slot: [name]}}) for name in names}
    return {name: {"calling": who, "rank": 10} | more for name, (who, more) in found.items()}


BUILDS = builds()


def given(name, group):
    """The entries of one of the sheet's lists that come from this gift."""
    build = BUILDS[name]
    others = () if name in callings() else getattr(sheet_of({"calling": build["calling"]}), group)
    had = {one.name for one in others}
    return [one for one in getattr(sheet_of(build), group) if one.name not in had]


def each(group):
    return [pytest.param(one, id=one.name) for name in BUILDS for one in given(name, group)]


class Steady:
    """A d20 shows 15, and any other die 2."""

    def roll(self, sides):
        return 15 if sides == 20 else 2


class Bout(Fight):
    """Rolls steady dice, and keeps every event."""

    def __init__(self, drawing, hero, order="A", foe=None, **more):
        hero = {"health": 100, "weapons": ARMS, "reactions": "always"} | hero
        foes = {id: FOE | (foe or {}) for id in "XY" if id in drawing}
        super().__init__(drawing, order, A=hero, **foes, **more)
        self.story = []

    def gm(self, type, dice=(), force=False, **keys):
        outcome = rules.apply(self.game, {"type": type, **keys}, Steady())
        assert isinstance(outcome, rules.Applied), outcome
        self.game = outcome.game
        self.story += (seen.event for seen in outcome.events)
        return self

    def hurt(self, id, amount):
        return self.gm("gm_health", target=id, health=self[id].health - amount)

    def result(self):
        """All that a player would notice, apart from names and what has been spent."""
        rolls = [
            (len(str(plain(one.roll))), one.roll.total, one.against)
            for one in self.story
            if isinstance(one, Checked)
        ]
        bodies = [
            (one.at, one.health, one.conditions, one.has_reaction, [e.name for e in one.effects])
            for one in self.game.creatures.values()
        ]
        return (
            rolls,
            bodies,
            self.game.board.terrain,
            self.game.combat and rules.feet_left(self.game),
        )


def test_no_gift_is_out_of_every_calling_s_reach():
    assert gifts("gear").keys() <= BUILDS.keys()
    names = [one.name for calling in callings().values() for one in calling.talents]
    assert len({*names, *gifts("talents")}) == len(names) + len(gifts("talents")) == 70


@pytest.mark.parametrize("name", [name for name in BUILDS if name not in callings()])
def test_a_gift_changes_the_sheet_or_the_purse(name):
    sheets = (
        plain(sheet_of(one)) for one in (BUILDS[name], BUILDS[name] | {"choices": {}, "finds": []})
    )
    has, lacks = (one | {"build": None, "workings": {}} for one in sheets)
    assert has != lacks or gifts("gear")[name].gold


@pytest.mark.parametrize("weapon", each("weapons"))
def test_a_weapon_wounds(weapon):
    hero = {"weapons": [plain(weapon)]}
    bout = Bout("A.X ..." if weapon.kind != "melee" else "AX", hero, foe={"tags": ["undead"]})
    if weapon.kind == "splash":
        bout.do("A", "throw", weapon=weapon.name, square=[2, 0], corner="se")
    else:
        bout.do("A", "attack", target="X")
    assert bout["X"].health < 500


@pytest.mark.parametrize("power", each("powers"))
def test_a_power_does_all_that_it_lists(power):
    outcomes = {type(one).__struct_config__.tag: one for one in power.all_outcomes()}
    pulls = getattr(outcomes.get("push"), "pulls", False)
    is_kind = "heal" in outcomes or power.affects == "allies" or power.name == "speed the runner"
    whom = "A" if not power.range else "B" if is_kind else "X"
    first = "A" + "." * 3 * pulls + ("B" if is_kind else "X")
    bout = Bout(f"{first:.<9} ......... .........", {"powers": [plain(power)]})
    before = bout.hurt(whom, 5)[whom]
    board = bout.game.board
    if power.needs_square:
        aim = {"square": [0, 2]}
    elif power.area:
        aim = {"square": list(before.at)} | (
            {"corner": "se"} if power.area.shape == "burst" else {}
        )
    else:
        aim = {"target": whom}
    after = bout.do("A", "power", power=power.name, **aim)[whom]
    told = {type(one) for one in bout.story if getattr(one, "target", None) == whom}
    happened = {
        "damage": Damaged in told and after.health < before.health,
        "heal": Healed in told and after.health > before.health,
        "effect": (after.effects, after.conditions) != (before.effects, before.conditions),
        "push": after.at != before.at,
        "teleport": bout["A"].at == (0, 2),
        "summon": len(bout.game.creatures) == 3,
        "terrain": bout.game.board != board,
    }
    assert outcomes
    assert [name for name in outcomes if not happened[name]] == []
    assert bool(bout["A"].holding) == power.holds


def charging(hero):
    return Bout("A..X... ...Y...", hero).do("A", "charge", waypoints=[[2, 0]], target="X")


def bracing(hero):
    bout = Bout("A...X", hero).do("A", "brace").do("A", "end_turn")
    return bout.do("X", "charge", waypoints=[[1, 0]], target="A")


def watching(hero):
    bout = Bout("A.....X", hero)
    bout.watch("A", "moves_in_sight", {"type": "attack", "weapon": "bow"})
    return bout.do("X", "move", path=row(5, 3))


def countering(hero):
    return charging(hero).do("A", "end_turn").do("X", "attack", target="A", weapon="bow")


def charged_at(hero):
    bout = Bout("A...X", hero, "X").do("X", "charge", waypoints=[[1, 0]], target="A")
    return bout.do("X", "end_turn").do("A", "attack", target="X")


def wrestling(hero):
    bout = Bout("AX", hero).do("A", "grapple", target="X").do("A", "attack", target="X")
    bout.end_turns(2)
    return bout


def brawling(hero):
    bout = Bout("AX... B....", hero, "XAB").hurt("A", 50).hurt("B", 5).hurt("X", 250)
    bout.do("X", "attack", target="A", weapon="wild").do("X", "attack", target="A")
    return bout.do("X", "end_turn").do("A", "attack", target="X", weapon="bow")


def flanking(hero):
    bout = Bout("AXB", hero)
    bout.give("X", "prone")
    return bout.do("A", "attack", target="X")


def felling(hero):
    return Bout("AX", hero, foe={"health": 1}).hurt("A", 9).do("A", "attack", target="X")


def falling(hero):
    return Bout("AX", hero, "X").do("X", "attack", target="A", weapon="fatal")


def sniping(hero):
    bout = Bout("Ao..oX", hero).do("A", "hide").do("A", "attack", target="X", weapon="bow")
    return bout.do("A", "end_turn").do("X", "attack", target="A", weapon="bow")


def lurking(hero):
    bout = Bout("A..X", hero, "X")
    bout.gm("paint_terrain", squares=[[0, 0]], terrain="s")
    return bout.do("X", "attack", target="A", weapon="bow")


def overlooking(hero):
    bout = Bout("A..X", hero | {"fly_speed": 30, "altitude": 10}, options={"height": True})
    return bout.do("A", "attack", target="X", weapon="bow")


def wading(hero):
    return Bout("A~~.X", hero).do("A", "move", path=row(1, 2))


def afflicted(hero):
    bout = Bout("A.X", hero, "X")
    for condition in ("prone", "surprised", "stunned"):
        bout.give("A", condition)
    return bout


def scene_for(knack):
    wanted = {*knack.when, knack.on, *knack.grants, knack.whom if knack.on else None}
    scenes = {
        afflicted: {None} if knack.immune else set(),
        bracing: {"brace"},
        watching: {"overwatch", "extra_reaction"},
        countering: {"charge", "charged"},
        charged_at: {"foe_charged"},
        wrestling: {"overpowers", "held", "foe_restrained"} | ({None} if knack.contest else set()),
        flanking: {"foe_engaged", "foe_prone"},
        felling: {"fells"},
        falling: {"would_fall"},
        sniping: {"hidden", "covered", "foe_covered"},
        lurking: {"in_smoke"},
        overlooking: {"above"},
        wading: {"ignores_difficult_ground"},
    }
    return next((scene for scene, suits in scenes.items() if suits & wanted), brawling)


@pytest.mark.parametrize("knack", each("knacks"))
def test_a_trait_changes_the_fight_that_it_is_for(knack):
    scene = scene_for(knack)
    assert scene({"knacks": [plain(knack)]}).result() != scene({}).result()


def test_stop_them_cold_ends_the_charge_before_its_attack():
    (knack,) = given("Stop them cold", "knacks")
    assert (bracing({})["A"].health, bracing({"knacks": [plain(knack)]})["A"].health) == (97, 100)


def test_stopping_shot_ends_the_move():
    (knack,) = given("Stopping shot", "knacks")
    assert (watching({})["X"].at, watching({"knacks": [plain(knack)]})["X"].at) == ((3, 0), (5, 0))


def test_lifeline_hauls_an_ally_out_of_a_hold():
    hero = {"powers": [plain(one) for one in given("Lifeline", "powers")]}
    bout = Bout("A...BX", hero, "XA", foe={"modifiers": {"strength": 9}})
    assert bout.do("X", "grapple", target="B")["X"].holding == ("B",)
    bout.do("X", "end_turn").do("A", "power", power="lifeline", target="B")
    assert (bout["B"].at, bout.has("B")) == ((1, 0), [])
