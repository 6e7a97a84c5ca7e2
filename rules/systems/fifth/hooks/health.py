"""The outcomes that change Hit Points, besides the damage that a target takes."""

from rules.engine.conditions import can
from rules.engine.effects import afflict, relieve
from rules.engine.health import heal, set_health
from rules.events import Declared, Halted
from rules.state.footprint import TOUCH, distance
from rules.systems.fifth.granted import flag, grants_of
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.flags import STEED
from rules.systems.fifth.model.grants import Flag, ForbidGrant
from rules.systems.fifth.model.outcomes import Damage, Drain, Heal, Kill
from rules.systems.fifth.registry import befalls
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.harm import case_of, part_of, roll_cure, roll_harm
from rules.systems.fifth.resolving.lasting import break_effects, end_effects
from rules.systems.fifth.resolving.triggers import triggered
from rules.systems.fifth.resolving.wounds import Wound


def _dealt(landed: Landed, only: str = "") -> int:
    return sum(amount for kind, amount in landed.dealt if only in ("", kind))


@befalls(Damage)
def _damage(play: Play, landed: Landed, outcome: Damage) -> None:
    case = case_of(play.game, landed.doing, play[landed.target])
    harm = roll_harm(play, case, [part_of(case, outcome)], boosted=False)
    play.push(Wound(actor=landed.target, harm=tuple(harm)))


@befalls(Heal)
def _heal(play: Play, landed: Landed, outcome: Heal) -> None:
    id, user = landed.target, landed.doing.user
    if not can(play[id], "take up space"):
        if not outcome.revives:
            return
        relieve(play, id, "dead")
        play.change(id, health=0)
    roll = roll_cure(play, case_of(play.game, landed.doing, play[id]), outcome, _dealt(landed))
    banned = {what for one in grants_of(play[id], ForbidGrant, play.game) for what in one.what}
    if outcome.temporary:
        if roll.total > play[id].temp_health and "gain Temporary Hit Points" not in banned:
            play.change(id, temp_health=roll.total)
            verb = f"gains {roll.total} Temporary Hit Points"
            play.tell(
                Declared(actor=id, action="bolster", verb=verb, private=True, rule="DAMAGE-2")
            )
    elif "heal" in banned:
        play.tell(Halted(actor=id, reason="It cannot regain Hit Points.", rule="DAMAGE-2"))
    else:
        had = play[id].health
        heal(play, user, id, roll.total, roll, "DAMAGE-2")
        if landed.doing.figures.spell:
            break_effects(play, id, "healed")
        if landed.doing.figures.slot:
            _share_with_steed(play, user, id, play[id].health - had)


def _share_with_steed(play: Play, user: str, id: str, amount: int) -> None:
    """An Otherworldly Steed's Life Bond."""
    for one in list(play.game.creatures.values()) if amount else ():
        is_bonded = any((effect.name, effect.source) == (STEED, id) for effect in one.effects)
        if is_bonded and one.health and distance(play.game.grid, one, play[id]) <= TOUCH:
            heal(play, user, one.id, amount, None, "SPELL-1")


@befalls(Drain)
def _drain(play: Play, landed: Landed, outcome: Drain) -> None:
    id, amount = landed.target, _dealt(landed, outcome.type)
    if outcome.dice:
        amount = formulas.roll(play, landed.doing, outcome.dice, _dealt(landed)).total
    if amount <= 0 or not (can(play[id], "take up space") and can(play[id], "be drained")):
        return
    play.change(id, drained=min(play[id].drained + amount, play[id].sheet.max_health))
    play.change(id, health=min(play[id].health, play[id].max_health))
    verb = f"loses {amount} from its Hit Point maximum"
    play.tell(Declared(actor=id, action="drain", verb=verb, private=True, rule="DAMAGE-2"))
    if not play[id].max_health:
        _kill(play, landed, Kill())


@befalls(Kill)
def _kill(play: Play, landed: Landed, outcome: Kill) -> None:
    id = landed.target
    if not can(play[id], "take up space"):
        return
    if outcome.outright and play[id].health and flag(play[id], "death_ward"):
        end_effects(play, id, lambda one: Flag(name="death_ward") in one.grants)
    elif outcome.outright:
        afflict(play, id, "dead")
    else:
        set_health(play, id, 0)
    if not can(play[id], "take up space"):
        play.push(*triggered(play, "death", id, landed.doing.user))
