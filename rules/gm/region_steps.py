"""What a region does to the creature that has entered it (REGION-2)."""

from msgspec.structs import replace

from rules.combat.doors import witness_swing
from rules.combat.travel import Travel
from rules.dice import roll_from_sheet
from rules.engine.action import refusal_of
from rules.engine.checks import make_check, roll_called
from rules.engine.conditions import can
from rules.engine.effects import give_from_now
from rules.engine.health import damage, heal, roll_damage
from rules.engine.play import Play
from rules.engine.regions import change_region, make_known
from rules.engine.step import Step
from rules.events import Declared, Led, Recited, Sprung
from rules.gm.rests import take_rest
from rules.grid import with_door
from rules.refusal import RefusedError
from rules.state.creature import Call
from rules.state.powers import DamageOutcome, EffectOutcome, HealOutcome, Save
from rules.state.regions import Region

RULE = "REGION-2"


class EnterRegion(Step, kw_only=True, tag="region"):
    region: str

    def run(self, play: Play) -> None:
        region = play.game.regions.get(self.region)
        if region is None or not region.armed:
            return
        for step in play.stack if region.halts else ():
            if isinstance(step, Travel) and step.actor == self.actor:
                step.caught = True
        if not region.wait:
            spring(play, self.actor, self.region)
        elif self.actor not in region.waiting:
            change_region(play, self.region, waiting=(*region.waiting, self.actor))
            play.tell(Sprung(actor=self.actor, what="waits", name=region.name, rule=RULE))


class LeaveByRegion(Step, kw_only=True, tag="region.leave"):
    """It comes after all else, so that nothing is left waiting on a creature that has gone."""

    region: str

    def run(self, play: Play) -> None:
        region = play.game.regions.get(self.region)
        if region and (to := region.leads_to):
            play.tell(Led(actor=self.actor, name=region.name, scene=to.scene, at=to.at))


def spring(play: Play, id: str, key: str) -> None:
    """Plays out the region `key` on the creature `id`."""
    region = play.game.regions[key]
    change_region(play, key, armed=region.armed and not region.once)
    make_known(play, key, play.seen_by(id))
    is_trap, secret = region.shown == "found", region.shown == "never"
    play.tell(
        Sprung(
            actor=id,
            what="sets off" if is_trap else "enters",
            name=region.name,
            secret=secret,
            rule=RULE,
        )
    )
    if region.text.strip():
        play.tell(Recited(actor=id, text=region.text.strip()))
    _open_doors(play, region)
    _reveal(play, region)
    saved = region.save is not None and _saves(play, id, region.save)
    _deal_outcomes(play, id, region, saved=saved)
    if can(play[id], "take up space"):
        _reward(play, id, region)
    if region.leads_to and not saved:
        play.stack.insert(0, LeaveByRegion(actor=id, region=key))


def _reward(play: Play, id: str, region: Region) -> None:
    if region.rest and not play.game.combat:
        take_rest(play, id, region.rest)
    builder, level = play.system.builder, region.milestone
    if builder and level and (sheet := builder.at_milestone(play[id].sheet, level)):
        play.change(id, sheet=sheet)
        verb = "has reached a milestone, and may advance"
        play.tell(Declared(actor=id, action="award", verb=verb, rule=RULE, private=True))


def _open_doors(play: Play, region: Region) -> None:
    for id in region.doors:
        before, door = play.game, play.game.board.walls.get(id)
        if door and door.kind == "door" and door.state != "open":
            play.game = replace(before, board=with_door(before.board, id, "open"))
            play.events.append(witness_swing(play, before, id))


def _reveal(play: Play, region: Region) -> None:
    for id in region.reveal:
        if id in play.game.creatures and play[id].hidden:
            play.change(id, hidden=False)
            play.tell(Declared(actor=id, action="appear", verb="appears"))


def _saves(play: Play, id: str, save: Save) -> bool:
    try:
        return bool(roll_called(play, id, Call(save.ability, "save", save.dc)))
    except RefusedError:
        # Its sheet has no such number. Refusing the move would give the region away.
        return make_check(play, id, "save", (), save.dc, RULE, against_from="gm") >= save.dc


def _deal_outcomes(play: Play, id: str, region: Region, *, saved: bool) -> None:
    outcomes = region.outcomes
    parts = [(one.dice, one.damage_type) for one in outcomes if isinstance(one, DamageOutcome)]
    if parts and (not saved or (region.save and region.save.half)):
        damage(play, None, id, roll_damage(play, None, parts), RULE, halved=saved)
    for outcome in outcomes:
        if isinstance(outcome, HealOutcome):
            cure = roll_from_sheet(outcome.dice, play.dice)
            heal(play, None, id, cure.total, cure, RULE)
        elif isinstance(outcome, EffectOutcome) and not saved:
            # One that is at its limit of effects goes without.
            refusal_of(give_from_now, play, id, outcome.effect)
