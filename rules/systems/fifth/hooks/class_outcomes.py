"""What the features of classes do that their data cannot say."""

from math import atan2, tau

from msgspec.structs import replace

from rules.combat.areas import caught_in
from rules.engine.action import Action
from rules.engine.conditions import can
from rules.engine.pools import left_in, pools_of, set_pool, spend
from rules.events import Declared
from rules.state.footprint import TOUCH, distance
from rules.state.order import in_initiative_order
from rules.systems.fifth.characters.carrying import carried, with_count
from rules.systems.fifth.characters.changing import rebuild
from rules.systems.fifth.characters.editing import build_of
from rules.systems.fifth.characters.features.parts import PHYSICAL, lasting
from rules.systems.fifth.familiars import familiars
from rules.systems.fifth.granted import Held, feature_named, features_of, flag
from rules.systems.fifth.marching import COMPASS
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Extra, Heal, Special
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.registry import after_attack, need, special
from rules.systems.fifth.resolving.attacks import farthest
from rules.systems.fifth.resolving.choosing import NextTarget, enemies_near
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import end_effects, stop_concentrating
from rules.systems.fifth.resolving.paying import attacks_made, is_noted, note, spends_of
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.resolving.wounds import Wound

_RAGING = "raging"
_STRUCK = "struck:"
_UNEARTHLY = {"celestial": "a Celestial", "fiend": "a Fiend", "undead": "an Undead"}
_FLURRY = "Flurry of Blows"
_TAKEN = ("dash", "disengage", "dodge")


def _give_back(play: Play, id: str, pool: str, amount: int) -> None:
    if pool in pools_of(play[id]):
        set_pool(play, id, pool, left_in(play[id], pool) + amount)


@special("keep_raging")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    note(play, _RAGING)
    stop_concentrating(play, landed.target)


@special("rage_fades")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """Unless this turn began the Rage, extended it, or held an attack."""
    if not (is_noted(play.game, _RAGING) or attacks_made(play.game)):
        end_effects(play, landed.target, lambda one: one.origin == "Rage")


@special("take")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """The action that `text` names, at no further cost."""
    kind = play.system.commands[outcome.text] if outcome.text in _TAKEN else None
    if kind and issubclass(kind, Action):
        kind(actor=landed.target).perform(play)


@special("slip_away")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """Its next half Speed of movement is free, and provokes nobody."""
    combat = play.game.combat
    if combat and combat.turn == landed.target:
        meanwhile = Need(test="moved_less_than", of="self", amount=max(combat.spent.feet, 0))
        unhindered = Flag(name="unprovoking", needs=(meanwhile,))
        befall(play, landed, lasting("this_turn", unhindered, name="Slipping away"))
    befall(play, landed, Extra(speed_percent=50))


def _last_weapon(game: Game, user: Creature) -> Held | None:
    made = attacks_made(game)
    return feature_named(user, made[-1]) if made else None


@after_attack("horde")
def _(play: Play, doing: Doing, target: str, hit: bool, dealt: int) -> None:
    if play[doing.user].sheet.character and flag(play[doing.user], "Horde Breaker"):
        note(play, _STRUCK + target)


@need("beside_the_struck")
def _(case: Case, asked: Need, one: Creature) -> bool:
    """Not attacked in this turn, within 5 ft of one that was, and in the weapon's range."""
    game = case.game
    if game is None or (held := _last_weapon(game, case.me)) is None:
        return False
    struck = [x for x in game.creatures.values() if is_noted(game, _STRUCK + x.id)]
    is_beside = any(distance(game.grid, x, one) <= TOUCH for x in struck)
    is_new = one.id not in (case.me.id, *(x.id for x in struck))
    return is_beside and is_new and distance(game.grid, case.me, one) <= farthest(held.feature)


@special("attack_again")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    user = play[landed.doing.user]
    if held := _last_weapon(play.game, user):
        carry_out(play, replace(prepare(user, held), targets=(landed.target,)))


@special("sense_unearthly")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """Tells the user of each Celestial, Fiend and Undead within `amount` feet."""
    game, me, found = play.game, play[landed.target], []
    for one in in_initiative_order(game, game.creatures.values()):
        away = distance(game.grid, me, one)
        if (
            one.sheet.type in _UNEARTHLY
            and one.health
            and not one.hidden
            and away <= outcome.amount
        ):
            x, y = game.grid.heading((me.at,), (one.at,))
            point = list(COMPASS)[round(atan2(x, -y) / tau * len(COMPASS)) % len(COMPASS)]
            found.append(f"{_UNEARTHLY[one.sheet.type]} {away} ft to the {point}")
    verb = f"senses {', '.join(found) or 'nothing unearthly'}"
    play.tell(Declared(actor=me.id, action="learn", verb=verb, private=True))


@after_attack("flurry")
def _(play: Play, doing: Doing, target: str, hit: bool, dealt: int) -> None:
    if play[doing.user].effects and not play[doing.user].owed:
        end_effects(play, doing.user, lambda one: one.origin == _FLURRY)


@special("offer_redirect")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """If the attack has been wholly deflected, its damage type goes back with it."""
    monk, wound = play[landed.target], pending(play, "taking_damage")
    held = feature_named(monk, "Redirect Attack")
    if not (held and isinstance(wound, Wound) and wound.source in play.game.creatures):
        return
    if wound.source and all(roll.total <= 0 for roll, _ in wound.harm):
        kinds = [kind for _, kind in wound.harm]
        kind = next((one for one in kinds if one in PHYSICAL), kinds[0])
        outcomes = tuple(
            replace(one, type=kind) if isinstance(one, Damage) else one
            for one in held.feature.outcomes
        )
        feet = 60 if wound.ranged else TOUCH
        if near := enemies_near(play.game, monk, monk, feet):
            doing = prepare(monk, Held(replace(held.feature, outcomes=outcomes)))
            options = tuple(sorted(near, key=lambda one: one[0] != wound.source))
            play.push(Redirecting(actor=monk.id, doing=doing, options=options))


class Redirecting(NextTarget, kw_only=True, tag="redirecting"):
    """It is paid for only if somebody is picked."""

    asks = "Does {} spend a Focus Point to send the attack at somebody?"

    def run(self, play: Play) -> None:
        monk, feature = play[self.actor], self.doing.feature
        if left_in(monk, feature.pool) and monk.sheet.habits.get(feature.name) != "never":
            super().run(play)

    def take(self, play: Play, picked: str) -> None:
        spend(play, self.actor, spends_of(self.doing))
        super().take(play, picked)


@special("refund_if_failed")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    if (check := pending(play, "fails_check")) and check.gap(play):
        _give_back(play, landed.target, landed.doing.feature.pool, 1)


@special("trade_slot")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """The chosen slot, for 1 in the pool that `text` names; with an `amount`, 1 a level."""
    level = int(landed.doing.figures.choice[-1])
    spend(play, landed.target, {slot_pool(level): 1})
    _give_back(play, landed.target, outcome.text, level if outcome.amount else 1)


@special("recover_slots")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """`amount` levels of slots, the highest first."""
    id, levels = landed.target, outcome.amount
    for level in range(5, 0, -1):
        if pool := pools_of(play[id]).get(slot_pool(level)):
            count = min(pool.most - left_in(play[id], pool.name), levels // level)
            _give_back(play, id, pool.name, count)
            levels -= count * level


@special("preserve_life")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """Shares `amount` evenly among the targets, and lifts none above half its Hit Points."""
    targets = (play[id] for id in landed.doing.targets if id in play.game.creatures)
    wants = sorted((one.max_health // 2 - one.health, one.id) for one in targets)
    left = outcome.amount
    for number, (want, id) in enumerate(wants):
        share = min(want, left // (len(wants) - number))
        if share > 0:
            befall(play, landed._replace(target=id), Heal(dice=str(share)))
            left -= share


@special("heal_neediest")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    """The ally in the area that has the fewest Hit Points, of those that lack any."""
    side = play[landed.target].side
    allies = (one for one in caught_in(play.game, landed.area) if one.side == side)
    hurt = [one for one in allies if one.health < one.max_health and can(one, "take up space")]
    if hurt:
        neediest = min(hurt, key=lambda one: one.health)
        befall(play, landed._replace(target=neediest.id), Heal(dice=outcome.dice))


@special("tell_defences")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    sheet = play[landed.target].sheet
    facts = [f"{how} to {kind}" for kind, how in sorted(sheet.resistances.items())]
    facts += (f"immune to being {name}" for name in sheet.immunities)
    verb = f"learns that the quarry is {', '.join(facts) or 'not resistant, immune or vulnerable'}"
    play.tell(Declared(actor=landed.doing.user, action="learn", verb=verb, private=True))


@special("take_shape")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    if build := build_of(play[landed.target].sheet):
        shape = outcome.text or landed.doing.figures.choice
        rebuild(play, landed.target, replace(build, shape=shape))


@special("consume")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    build = build_of(play[landed.target].sheet)
    if build and (gear := carried(build, outcome.text)):
        rebuild(play, landed.target, with_count(build, gear, gear.count - 1))


def _familiars_blow(game: Game, master: Creature, target: Creature) -> Doing | None:
    """Its first attack that reaches, if it can react."""
    for one in familiars(game, master):
        for held in features_of(one) if one.id != target.id else ():
            is_near = distance(game.grid, one, target) <= farthest(held.feature)
            if held.feature.attack and held.feature.cost == "attack" and is_near:
                return replace(prepare(one, held), targets=(target.id,))
    return None


@need("familiar_reaches")
def _(case: Case, asked: Need, one: Creature) -> bool:
    return bool(case.game and _familiars_blow(case.game, case.me, one))


@special("familiar_attacks")
def _(play: Play, landed: Landed, outcome: Special) -> None:
    if blow := _familiars_blow(play.game, play[landed.doing.user], play[landed.target]):
        play.change(blow.user, has_reaction=not play.game.combat)
        declare(play, blow)
        carry_out(play, blow)
