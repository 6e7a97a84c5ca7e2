"""Spells that mend, strengthen or summon in a way of their own."""

from typing import Any

from msgspec.structs import replace

from rules.combat.powers import SUMMONED
from rules.engine.attempt import Attempt
from rules.engine.effects import expire, relieve
from rules.engine.health import heal
from rules.engine.pools import refill
from rules.events import Roll
from rules.state.footprint import distance
from rules.state.storing import plain
from rules.systems.fifth import dying, registry
from rules.systems.fifth.conditions import set_exhaustion
from rules.systems.fifth.granted import features_of
from rules.systems.fifth.hooks.spell_effects import holder_of
from rules.systems.fifth.hooks.spell_strikes import follow_with
from rules.systems.fifth.model.creature import MORE_HEALTH, Effect, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.flags import FAMILIAR, STEED
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import Heal, Special, Summon
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.choosing import Choosing
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import end_effects, keep, lay
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.wounds import Wound
from rules.systems.fifth.spells.writing import ROOTED, adds, cannot, hook, lasting, need

_BOND_FEET = 60


@registry.special("invigorate")
def _invigorate(play: Play, landed: Landed, outcome: Special) -> None:
    """More Hit Points, and a higher maximum, for as long as the spell lasts."""
    id, had = landed.target, play[landed.target].max_health
    more = Flag(name=MORE_HEALTH, amount=formulas.roll(play, landed.doing, outcome.dice).total)
    lay(play, landed, lasting(more, afterwards=(hook("fit_maximum"),)))
    if (gained := play[id].max_health - had) > 0:
        heal(play, landed.doing.user, id, gained, None, "SPELL-1")


@registry.special("fit_maximum")
def _fit_maximum(play: Play, landed: Landed, outcome: Special) -> None:
    one = play[landed.target]
    play.change(one.id, health=min(one.health, one.max_health))


@registry.special("share_healing")
def _share_healing(play: Play, landed: Landed, outcome: Special) -> None:
    """Out of `amount`, each target gets what it lacks, in the order in which they were picked."""
    doing, left = landed.doing, outcome.amount
    if landed.target != doing.targets[0]:
        return
    for id in (id for id in doing.targets if id in play.game.creatures):
        if share := min(play[id].max_health - play[id].health, left):
            left -= share
            play.push(follow_with(doing, id, Heal(dice=str(share))))


@registry.special("share_pain")
def _share_pain(play: Play, landed: Landed, outcome: Special) -> None:
    """Whoever gave the effect takes the same damage, unless down or too far, which ends it."""
    id, effect = landed.doing.user, holder_of(play, landed.doing)
    giver = play.game.creatures.get((effect and effect.source) or "")
    if effect is None or effect.source == id:
        return
    if giver is None or not giver.health or distance(play.game.grid, giver, play[id]) > _BOND_FEET:
        expire(play, id, effect)
    elif isinstance(wound := pending(play, "damaged"), Wound) and wound.actor == id:
        play.push(Wound(actor=giver.id, harm=((Roll((), wound.amount), ""),)))


@registry.special("stand_up")
def _stand_up(play: Play, landed: Landed, outcome: Special) -> None:
    """For its Reaction."""
    one = play[landed.target]
    if "prone" in one.conditions and one.has_reaction:
        play.change(one.id, has_reaction=False)
        relieve(play, one.id, "prone")


@registry.special("stabilise")  # As monsters' stored sheets spell it.
@registry.special("stabilize")
def _stabilize(play: Play, landed: Landed, outcome: Special) -> None:
    if "dying" in play[landed.target].conditions:
        dying.collapse(play, landed.target, "stable")


@registry.special("short_rest")
def _short_rest(play: Play, landed: Landed, outcome: Special) -> None:
    refill(play, landed.target, "short_rest")
    play.system.rested(play, landed.target, "short_rest")


@registry.special("restore")
def _restore(play: Play, landed: Landed, outcome: Special) -> None:
    """A level of Exhaustion, or else the Hit Point maximum."""
    one = play[landed.target]
    if landed.doing.figures.choice.lower() == "exhaustion":
        set_exhaustion(play, one.id, one.exhaustion - 1)
    else:
        play.change(one.id, drained=0)


@registry.special("take_action")
def _take_action(play: Play, landed: Landed, outcome: Special) -> None:
    """The target takes the standard action that is named, or else chosen, at no cost."""
    id = landed.target
    command: Any = play.system.commands[outcome.text or landed.doing.figures.choice.lower()]
    command(actor=id).begin(play, Attempt(play.game, play[id]))


@registry.special("summon")
def _summon(play: Play, landed: Landed, outcome: Special) -> None:
    """The creature that is named, or else chosen: one, or as many as `dice` says."""
    from rules.systems.fifth.spells.summoned import summoned_sheet  # It loads the SRD's data.

    doing = landed.doing
    count = formulas.roll(play, doing, outcome.dice or "1").total
    if sheet := summoned_sheet(outcome.text or doing.figures.choice, doing.figures):
        registry.placed[Summon](play, landed, Summon(sheet=plain(sheet), count=max(count, 1)))


@registry.special("companion")
def _companion(play: Play, landed: Landed, outcome: Special) -> None:
    """As `summon`, in place of the last one. With no `text` it is a familiar."""
    doing, had = landed.doing, set(play.game.creatures)
    name = STEED if outcome.text else "Familiar"
    for one in list(play.game.creatures.values()):
        if any((effect.name, effect.source) == (name, doing.user) for effect in one.effects):
            relieve(play, one.id, SUMMONED)
    _summon(play, landed, outcome)
    grants = () if outcome.text else (FAMILIAR, cannot("attack"))
    for id in play.game.creatures.keys() - had:
        keep(play, id, Effect(name=name, origin=name, source=doing.user, grants=grants))


@registry.special("raise_slain")
def _raise_slain(play: Play, landed: Landed, outcome: Special) -> None:
    """As the monster in `text`, where it fell. With an `amount`, not until the user's next turn."""
    had, doing = set(play.game.creatures), replace(landed.doing, square=play[landed.target].at)
    _summon(play, landed._replace(doing=doing), outcome)
    for id in play.game.creatures.keys() - had if outcome.amount else ():
        rising = lasting("incapacitated", ROOTED, name="Rising", until="source_start")
        lay(play, landed._replace(target=id), rising)


@registry.special("hand_over")
def _hand_over(play: Play, landed: Landed, outcome: Special) -> None:
    """One of the `amount` uses of the effect that gives the feature goes to the target."""
    effect, id = holder_of(play, landed.doing), landed.target
    if effect is None or id == landed.doing.user:
        return
    key = effect.origin, effect.source
    had = next((x for x in play[id].effects if (x.origin, x.source) == key and x.features), None)
    used = (had.figures.amount if had else outcome.amount) - 1
    keep(play, id, replace(effect, figures=replace(effect.figures, amount=used)))
    befall(play, landed, hook("use_up", amount=outcome.amount))


@registry.special("hone")
def _hone(play: Play, landed: Landed, outcome: Special) -> None:
    """The user picks one of the target's weapons, which gains `dice`."""
    attacks = (x for x, _ in features_of(play[landed.target]) if x.attack and not x.spell)
    held = [x.name for x in attacks if x.attack and "unarmed" not in x.attack.properties]
    options = tuple(zip(held, held, strict=True))
    play.push(
        Honing(actor=landed.doing.user, doing=landed.doing, options=options, bonus=outcome.dice)
    )


class Honing(Choosing, kw_only=True, tag="honing"):
    bonus: str

    asks = "Which weapon does {} enchant?"
    may_decline = False

    def take(self, play: Play, picked: str) -> None:
        its = (need("feature", picked),)
        honed = lasting(
            adds(self.bonus, "attack", needs=its), adds(self.bonus, "damage", needs=its)
        )
        for id in filter(play.game.creatures.__contains__, self.doing.targets):
            lay(play, Landed(self.doing, id), honed)


@registry.special("lift_curses")
def _lift_curses(play: Play, landed: Landed, outcome: Special) -> None:
    """Those that monsters give."""
    end_effects(play, landed.target, lambda one: Flag(name="cursed") in one.grants)
