"""What spells that are already at work do about another feature's use."""

from msgspec.structs import replace

from rules.engine.zones import add_zone, change_zone, creatures_in, end_zone
from rules.state.footprint import squares
from rules.state.storing import plain
from rules.systems.fifth import registry
from rules.systems.fifth.familiars import toucher_for
from rules.systems.fifth.hooks.spell_effects import given_by, say
from rules.systems.fifth.model.creature import Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Zone
from rules.systems.fifth.model.flags import effect_with
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import Damage, Special
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.resolving.aiming import most_targets
from rules.systems.fifth.resolving.attacks import farthest
from rules.systems.fifth.resolving.choosing import Choosing, enemies_near
from rules.systems.fifth.resolving.lasting import end_effects, lay
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.saves import roll_save
from rules.systems.fifth.resolving.strike import Strike
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.zones import Work, work_of
from rules.systems.fifth.spells.writing import harm, lasting

_SANCTUARY = Flag(name="sanctuary")
_EMBERS = "#ff8a4c"


@registry.before_spell("sanctuary")
def _sanctuary(play: Play, doing: Doing) -> Doing:
    """A damaging spell with no attack roll loses a warded target unless its caster saves."""
    feature = doing.feature
    if feature.attack or feature.aim.at != "creatures":
        return doing
    for id in dict.fromkeys(doing.targets):
        effects = play[id].effects if id in play.game.creatures else ()
        ward = next((one for one in effects if _SANCTUARY in one.grants), None)
        is_harmed = ward and any(type(one) is Damage for one in feature.outcomes)
        if ward and is_harmed and not roll_save(play, doing.user, "wis", ward.figures.dc, id):
            doing = replace(doing, targets=tuple(one for one in doing.targets if one != id))
            play.push(_turn_aside(play, AddedTarget, doing))
    return doing


@registry.special("turn_aside")
def _lose_the_attack(play: Play, landed: Landed, outcome: Special) -> None:
    """The attacker has failed its save, and may pick another target."""
    if isinstance(strike := pending(play, "attacked"), Strike):
        strike.withdrawn = True
        play.push(_turn_aside(play, OtherVictim, strike.doing))


def _turn_aside(play: Play, kind: type[Choosing], doing: Doing) -> Choosing:
    game, user = play.game, play[doing.user]
    say(play, user.id, "is turned aside by a ward")
    warded = [one.id for one in game.creatures.values() if effect_with(one, _SANCTUARY)]
    taken = () if doing.feature.aim.repeats else doing.targets
    others = enemies_near(game, user, user, farthest(doing.feature), (*warded, *taken))
    return kind(actor=user.id, doing=doing, options=others)


class OtherVictim(Choosing, kw_only=True, tag="other_victim"):
    asks = "Whom does {} attack instead?"

    def take(self, play: Play, picked: str) -> None:
        doing = replace(self.doing, targets=(picked,))
        play.push(Strike(actor=picked, source=self.actor, doing=doing))


class AddedTarget(Choosing, kw_only=True, tag="added_target"):
    asks = "Whom does {} cast it on instead?"

    def take(self, play: Play, picked: str) -> None:
        if isinstance(use := pending(play, "begin"), Use):
            most = (most_targets(use.doing) or 1) - len(use.doing.targets)
            added = (picked,) * (most if use.doing.feature.aim.repeats else 1)
            use.doing = replace(use.doing, targets=(*use.doing.targets, *added))


@registry.before_spell("familiar")
def _deliver_touch(play: Play, doing: Doing) -> Doing:
    for id in doing.targets if play.game.combat else ():
        if id in play.game.creatures and (one := toucher_for(play.game, doing, play[id])):
            say(play, one.id, f"delivers {doing.feature.name}")
            play.change(one.id, has_reaction=False)
    return doing


@registry.after_use("kindle")
def _kindle(play: Play, landed: Landed) -> None:
    """The cells of a zone that `burns`, where fire has touched them, blaze for a round and go."""
    doing, game = landed.doing, play.game
    if not game.zones:
        return
    kinds = (one.type for one in doing.feature.outcomes if type(one) is Damage)
    if "fire" not in (doing.figures.choice.lower() if one == CHOSEN else one for one in kinds):
        return
    struck = (game.creatures[id] for id in doing.targets if landed.dealt and id in game.creatures)
    touched = {*landed.area, *(at for one in struck for at in squares(game.grid, one))}
    for id, zone in sorted(game.zones.items()):
        work, lit = work_of(zone), tuple(at for at in zone.cells if at in touched)
        if not (work and work.terms.burns and lit):
            continue
        name, left = (
            f"Burning {zone.name}"[:80],
            tuple(at for at in zone.cells if at not in touched),
        )
        still_held = creatures_in(game, replace(zone, cells=left))
        for freed in creatures_in(game, zone):
            if freed not in still_held:
                end_effects(play, freed, given_by(zone.name, zone.source))
        if left:
            change_zone(play, id, cells=left)
        else:
            end_zone(play, id)
        lay(
            play, Landed(doing, doing.user), lasting(name=name, until="source_start", outlasts=True)
        )
        blaze = Zone(at=("turn_start",), outcomes=(harm(work.terms.burns, "fire"),))
        maker = {"source": doing.user, "side": play[doing.user].side, "upheld_by": name}
        does = plain(Work(replace(work.doing, user=doing.user), blaze))
        add_zone(
            play,
            replace(
                zone,
                name=name,
                cells=lit,
                at=lit[0],
                colour=_EMBERS,
                difficult=None,
                does=does,
                struck=(),
                **maker,
            ),
        )
