"""The GM bends the game for several creatures at once: effects, damage, checks and rests."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta

from rules.dice.expression import roll_expression
from rules.dice.sources import RandomDice
from rules.engine.checks import roll_called, same_name
from rules.engine.conditions import can
from rules.engine.effects import expire, give_from_now, relieve
from rules.engine.gm_command import GmCommand, check_ids, find
from rules.engine.health import damage, heal, roll_damage
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.engine.pools import left_in, pools_of, refill, set_pool
from rules.engine.sheets import dice_faults
from rules.events import Declared, Overruled
from rules.refusal import RefusedError
from rules.state.creature import Call
from rules.state.effects import EffectTerms
from rules.state.game import MOST_CREATURES
from rules.state.order import in_initiative_order
from rules.state.powers import Save
from rules.state.sheet import Amount, Bonus, DiceText, Label, Name
from rules.state.sides import PARTY

MOST_CALLS = 10
Targets = Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_CREATURES)]


def _living(play: Play, ids: tuple[str, ...]) -> list[str]:
    """Those of them that are not dead, in initiative order. Refuses if none is."""
    check_ids(play, ids)
    living = [play[id] for id in ids if can(play[id], "take up space")]
    if not living:
        raise RefusedError("invalid_target", "None of those is alive.")
    return [one.id for one in in_initiative_order(play.game, living)]


def _check_dice(text: str) -> None:
    for _, problem in dice_faults("dice", text):
        raise RefusedError("bad_command", problem)


class GmEffect(GmCommand, frozen=True, kw_only=True, tag="gm_effect"):
    """It replaces an effect of the same name."""

    targets: Targets
    effect: EffectTerms

    def perform(self, play: Play) -> None:
        if self.effect.until == "next_roll" and not self.effect.adjustments:
            raise RefusedError(
                "bad_command", "An effect for the next roll needs a bonus or an edge."
            )
        for id in _living(play, self.targets):
            give_from_now(play, id, self.effect)


class GmEndEffect(GmCommand, frozen=True, kw_only=True, tag="gm_end_effect"):
    targets: Targets
    name: Name

    def perform(self, play: Play) -> None:
        check_ids(play, self.targets)
        for id in self.targets:
            relieve(play, id, self.name)


class GmDamage(GmCommand, frozen=True, kw_only=True, tag="gm_damage"):
    """The dice are rolled once. With `save`, each target rolls it at once, in initiative order."""

    targets: Targets
    dice: DiceText
    damage_type: Label = ""
    save: Save | None = None

    def perform(self, play: Play) -> None:
        _check_dice(self.dice)
        targets, save = _living(play, self.targets), self.save
        harm = roll_damage(play, None, [(self.dice, self.damage_type.strip())])
        for id in targets:
            saved = bool(save and roll_called(play, id, Call(save.ability, "save", save.dc)))
            if not saved or (save and save.half):
                damage(play, None, id, harm, None, halved=saved)


class GmHeal(GmCommand, frozen=True, kw_only=True, tag="gm_heal"):
    targets: Targets
    dice: DiceText

    def perform(self, play: Play) -> None:
        _check_dice(self.dice)
        targets = _living(play, self.targets)
        roll = roll_expression(self.dice, play.dice)
        for id in targets:
            heal(play, None, id, roll.total, roll, None)


def _is_for(call: Call, ability: str, kind: str) -> bool:
    return call.kind == kind and same_name(call.ability, ability)


def _in_words(call: Call) -> str:
    """Such as "the First aid check"."""
    name = call.ability.replace("_", " ")
    return f"the {name[:1].upper()}{name[1:]} {call.kind}"


class GmCall(GmCommand, frozen=True, kw_only=True, tag="gm_call"):
    """A player's creature waits for its player to roll. The rest roll at once.

    In `secret` everybody rolls at once, and only the GM is told.
    """

    targets: Targets
    ability: Name
    kind: Literal["check", "save"] = "check"
    dc: Bonus | None = None
    secret: bool = False

    def perform(self, play: Play) -> None:
        call, targets = Call(self.ability, self.kind, self.dc), _living(play, self.targets)
        played = [id for id in targets if play[id].owner is not None and not play[id].hidden]
        can_answer = "check" in play.system.commands and play.game.options.uses("check")
        asked = played if can_answer and not self.secret else []
        for id in asked:
            # A trial that is thrown away, so that what cannot be rolled is refused to the GM now.
            roll_called(Play(play.game, RandomDice(Random(0)), witnessed=False), id, call)
            others = (one for one in play[id].calls if not _is_for(one, self.ability, self.kind))
            if len(calls := (*others, call)) > MOST_CALLS:
                raise RefusedError("too_many", f"The limit is {MOST_CALLS} calls on one creature.")
            play.change(id, calls=calls)
            play.tell(Overruled(target=id, what=f"calls for {_in_words(call)} from"))
        for id in targets:
            if id not in asked:
                roll_called(play, id, call, secret=self.secret, final=False)


class GmEndCalls(GmCommand, frozen=True, kw_only=True, tag="gm_end_calls"):
    """Withdraws one call from them or, without `ability`, all."""

    targets: Targets
    ability: Name | None = None
    kind: Literal["check", "save"] = "check"

    def perform(self, play: Play) -> None:
        check_ids(play, self.targets)
        for id in self.targets:
            for call in play[id].calls:
                if self.ability is None or _is_for(call, self.ability, self.kind):
                    play.change(id, calls=tuple(one for one in play[id].calls if one != call))
                    what = f"withdraws {_in_words(call)} of"
                    play.tell(Overruled(target=id, what=what))


class GmPool(GmCommand, frozen=True, kw_only=True, tag="gm_pool"):
    target: str
    pool: Name
    left: Amount

    def perform(self, play: Play) -> None:
        creature = find(play, self.target)
        if self.pool not in pools_of(creature):
            raise RefusedError("invalid_target", f'{creature.sheet.name} has no "{self.pool}".')
        set_pool(play, self.target, self.pool, self.left)
        detail = f"({self.pool}: {left_in(play[self.target], self.pool)} left)"
        # Enemies are not to learn that one of the GM's creatures has a pool at all.
        secret = creature.owner is None
        what = "changes what is left to"
        play.tell(Overruled(target=self.target, what=what, detail=detail, secret=secret))


class GmRest(GmCommand, frozen=True, kw_only=True, tag="gm_rest"):
    """Without `targets`, the party rests."""

    rest: Literal["short_rest", "long_rest"]
    targets: Targets | None = None

    def perform(self, play: Play) -> None:
        if play.game.combat:
            raise RefusedError("already_active", "Nobody can rest until the combat ends.", "REST-1")
        party = tuple(id for id, one in play.game.creatures.items() if one.side == PARTY)
        if not (self.targets or party):
            raise RefusedError("invalid_target", "Nobody of the party is on this scene.")
        verb = f"takes a {self.rest.replace('_', ' ')}"
        for id in _living(play, self.targets or party):
            play.tell(Declared(actor=id, action="rest", verb=verb, rule="REST-1"))
            for effect in play[id].effects:
                if effect.until == "rest" or effect.round is not None:
                    expire(play, id, effect)
            lapse(play, id, "rest")
            refill(play, id, self.rest)
            play.system.rested(play, id, self.rest)
