"""What monsters do that plain outcomes cannot say."""

from typing import cast

from msgspec.structs import replace

from rules.combat.holds import free
from rules.combat.places import make_room
from rules.engine.effects import afflict, expire
from rules.events import Declared
from rules.state.footprint import RANK
from rules.state.sheet import Size
from rules.systems.fifth import registry
from rules.systems.fifth.carrying import ATTACHED, CARRIED, SWALLOWED, join, swallowing_of
from rules.systems.fifth.model.creature import Effect, Figures, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.grants import RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Heal, Special
from rules.systems.fifth.model.terms import ABILITIES, Ability, modifier_of
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import end_everywhere, keep
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.saves import roll_save
from rules.systems.fifth.resolving.wounds import Wound


@registry.special("swallow")
def _swallow(play: Play, landed: Landed, outcome: Special) -> None:
    free(play, landed.target)
    join(play, landed.target, landed.doing.user)


@registry.special("draw_in")
def _draw_in(play: Play, landed: Landed, outcome: Special) -> None:
    join(play, landed.target, landed.doing.user)


@registry.special("attach")
def _attach(play: Play, landed: Landed, outcome: Special) -> None:
    id = landed.doing.user
    keep(play, id, Effect(name=ATTACHED, origin=ATTACHED, source=landed.target, grants=CARRIED))
    join(play, id, landed.target)


def _tally(play: Play, id: str, amount: int) -> None:
    """Keeps, on a swallowed creature, the damage that it has done from inside in this turn."""
    effects = (
        replace(one, figures=replace(one.figures, amount=amount)) if one.name == SWALLOWED else one
        for one in play[id].effects
    )
    play.change(id, effects=tuple(effects))


@registry.special("hurt_from_inside")
def _hurt_from_inside(play: Play, landed: Landed, outcome: Special) -> None:
    wound, effect = pending(play, "damaged"), swallowing_of(play[landed.target])
    if effect and isinstance(wound, Wound) and wound.actor == effect.source:
        _tally(play, landed.target, effect.figures.amount + wound.amount)


@registry.special("retch")
def _retch(play: Play, landed: Landed, outcome: Special) -> None:
    """After `amount` damage from inside, the swallower saves against a DC of `dice`."""
    effect = swallowing_of(play[landed.target])
    if not (effect and (host := effect.source) and host in play.game.creatures):
        return
    _tally(play, landed.target, 0)
    dc = formulas.roll(play, landed.doing, outcome.dice or "10").total
    if effect.figures.amount >= outcome.amount and not roll_save(play, host, "con", dc, None):
        play.tell(Declared(actor=host, action="retch", verb="brings up what it has swallowed"))
        end_everywhere(play, lambda one: (one.name, one.source) == (SWALLOWED, host))


@registry.special("pass_on")
def _pass_on(play: Play, landed: Landed, outcome: Special) -> None:
    """Whoever it clings to takes as much damage as it has just taken."""
    wound = pending(play, "damaged")
    for effect in play[landed.target].effects:
        if effect.name == ATTACHED and effect.source and isinstance(wound, Wound):
            harm = [(formulas.roll(play, landed.doing, str(n)), type) for type, n in wound.dealt]
            play.push(Wound(actor=effect.source, harm=tuple(harm)))


@registry.special("feed")
def _feed(play: Play, landed: Landed, outcome: Special) -> None:
    """The user regains the damage of the type in `text`, or else all that it has dealt."""
    amount = sum(dealt for type, dealt in landed.dealt if outcome.text in ("", type))
    if amount:
        befall(play, landed._replace(target=landed.doing.user), Heal(dice=str(amount)))


@registry.special("absorb")
def _absorb(play: Play, landed: Landed, outcome: Special) -> None:
    """Damage of the type in `text` heals its target."""
    if isinstance(wound := pending(play, "taking_damage"), Wound):
        amount = sum(roll.total for roll, type in wound.harm if type == outcome.text)
        wound.harm = tuple(part for part in wound.harm if part[1] != outcome.text)
        befall(play, landed, Heal(dice=str(max(amount, 0) // (1 + wound.halved))))


@registry.special("slay_if_down")
def _slay_if_down(play: Play, landed: Landed, outcome: Special) -> None:
    if not play[landed.target].health:
        afflict(play, landed.target, "dead")


@registry.special("sap")
def _sap(play: Play, landed: Landed, outcome: Special) -> None:
    """Lowers the score in `text` until a Long Rest. At 0 the creature dies."""
    id, ability = landed.target, cast(Ability, outcome.text)
    if ability not in ABILITIES:
        return
    name = f"{ABILITIES[ability]} drained"
    lost = formulas.roll(play, landed.doing, outcome.dice or "1").total
    lost += sum(one.figures.amount for one in play[id].effects if one.name == name)
    score = play[id].sheet.abilities.get(ability, 10)
    play.tell(Declared(actor=id, action="sapped", verb=f"is down {lost} {ABILITIES[ability]}"))
    if lost >= score:
        afflict(play, id, "dead")
        return
    change = modifier_of(score - lost) - modifier_of(score)
    blows = (Need(test="attack", names=(ability,)),)
    grants = (
        RollGrant(on="d20", only=(ability,), amount=str(change)),
        RollGrant(on="damage", amount=str(change), needs=blows),
    )
    figures = Figures(amount=lost)
    sapped = Effect(name=name, origin=name, lasts="long_rest", figures=figures, grants=grants)
    keep(play, id, sapped if change else replace(sapped, grants=()))


@registry.special("resize")
def _resize(play: Play, landed: Landed, outcome: Special) -> None:
    sheet = play[landed.target].sheet
    if outcome.text in RANK and outcome.text != sheet.size:
        play.change(landed.target, sheet=replace(sheet, size=cast(Size, outcome.text)))
        make_room(play, landed.target)


@registry.special("become")
def _become(play: Play, landed: Landed, outcome: Special) -> None:
    """In place of dropping, it is the monster in `text` with `amount` Hit Points, and the GM's.

    It no longer stands for a character, so that the character's own sheet is kept.
    """
    from rules.systems.fifth.monsters import monster_sheet  # It loads the SRD's data.

    id, holder = landed.target, landed.doing.holder
    giver = play.game.creatures.get((holder and holder[1]) or "")
    sheet = monster_sheet(outcome.text) or (giver and giver.sheet)
    if not sheet:
        return
    if isinstance(wound := pending(play, "dropping"), Wound):
        wound.amount = 0
    play.tell(Declared(actor=id, action="transform", verb=f"becomes a {sheet.name}"))
    for effect in play[id].effects:
        expire(play, id, effect)
    sheet = replace(sheet, name=play[id].sheet.name)
    side = giver.side if giver else play[id].side
    health = min(max(outcome.amount, 1), sheet.max_health)
    play.change(id, sheet=sheet, health=health, side=side, owner=None, character=None, pools={})
    make_room(play, id)
