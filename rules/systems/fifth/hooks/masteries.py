"""What a weapon's mastery does after its attack. Cleave and Nick are actions."""

from msgspec.structs import replace

from rules.combat.places import push_away
from rules.combat.reacting import Offer, habit_of
from rules.engine.conditions import can
from rules.engine.effects import afflict
from rules.engine.previews import Choice, PromptText
from rules.engine.step import Reply
from rules.events import Declared, Roll
from rules.state.footprint import RANK
from rules.state.sheet import Habit
from rules.systems.fifth import registry
from rules.systems.fifth.habits import keep_habit
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, Lasting
from rules.systems.fifth.model.grants import RollGrant, SpeedGrant
from rules.systems.fifth.model.using import Duration
from rules.systems.fifth.resolving.lasting import lay
from rules.systems.fifth.resolving.paying import note
from rules.systems.fifth.resolving.saves import Saving
from rules.systems.fifth.resolving.wounds import Wound
from rules.systems.fifth.situation import VEXED
from rules.systems.fifth.weapons import modifier_for, own_damage

PUSH_FEET = 10
CLEAVING = "cleaving:"
"""Starts a note of the turn, which goes on with the weapon, a line break and whom it hit."""

_SAPPED = Lasting(
    name="Sapped",
    grants=(RollGrant(on="attack", edge="disadvantage"),),
    duration=Duration(until="source_start", ends=("attacks",)),
)
_SLOWED = Lasting(
    name="Slowed", grants=(SpeedGrant(feet=-10),), duration=Duration(until="source_start")
)
_VEXED = Lasting(name=VEXED, duration=Duration(until="source_end"))


@registry.after_attack("mastery")
def use_mastery(play: Play, doing: Doing, target: str, hit: bool, dealt: int) -> None:
    feature, wielder, combat = doing.feature, play[doing.user], play.game.combat
    mastery = feature.attack.mastery if feature.attack else ""
    if not mastery or wielder.sheet.habits.get(mastery.title()) == "never":
        return
    if hit and mastery == "cleave" and combat and combat.turn == wielder.id:
        note(play, f"{CLEAVING}{feature.name}\n{target}")
    if not can(play[target], "take up space"):
        return
    modifier = modifier_for(wielder, feature)
    if not hit:
        if mastery == "graze" and modifier > 0 and (damage := own_damage(feature)):
            play.tell(
                Declared(
                    actor=wielder.id, target=target, action="graze", verb="grazes", rule="MASTERY-2"
                )
            )
            harm = Roll((), modifier, expression=str(modifier)), damage.type
            play.push(Wound(actor=target, source=wielder.id, harm=(harm,)))
    elif mastery == "push":
        play.push(Driving(actor=wielder.id, target=target))
    elif mastery == "topple" and "prone" not in play[target].conditions:
        dc = 8 + modifier + wielder.sheet.proficiency_bonus()
        topple = Feature(name="Topple", outcomes=(Lasting(conditions=("prone",)),))
        play.push(Toppling(actor=target, ability="con", dc=dc, source=wielder.id, feature=topple))
    elif combat and (mastery == "sap" or (dealt and mastery in ("slow", "vex"))):
        effect = {"sap": _SAPPED, "slow": _SLOWED, "vex": _VEXED}[mastery]
        lay(play, Landed(replace(doing, feature=Feature(name=feature.name)), target), effect)


class Toppling(Saving, kw_only=True, tag="toppling"):
    def on_result(self, play: Play) -> None:
        if self.failed_by:
            afflict(play, self.actor, "prone")


class Driving(Offer, kw_only=True, tag="driving"):
    """MASTERY-4: the actor may push the creature that it has hit."""

    target: str

    def is_open(self, play: Play) -> bool:
        target = play.game.creatures.get(self.target)
        return target is not None and RANK[target.sheet.size] <= RANK["large"]

    def habit(self, play: Play) -> Habit:
        return habit_of(play[self.actor], play[self.actor].sheet.habits.get("Push"))

    def prompt(self) -> tuple[str, str]:
        return "push", self.target

    def question(self, actor: str, subject: str) -> PromptText:
        return PromptText(
            title="Push",
            text=f"Does {actor} drive {subject} {PUSH_FEET} ft back?",
            choices=(
                Choice("Push", accept=True),
                Choice("Not now", accept=False),
                Choice("Always", accept=True, choice="always"),
                Choice("Never", accept=False, choice="never"),
            ),
            rule="MASTERY-4",
        )

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        keep_habit(play, self.actor, "Push", reply.choice)
        super().replied(play, attempt, reply)

    def take(self, play: Play) -> None:
        push_away(play, self.target, self.actor, PUSH_FEET, "MASTERY-4")
