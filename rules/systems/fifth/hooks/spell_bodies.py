"""Spells that change a creature's size or its height, or that move it."""

from msgspec.structs import replace

from rules.combat.feet import feet_left
from rules.combat.places import may_rest, nearest_free, shift
from rules.combat.way import Way
from rules.state.footprint import TOUCH, distance
from rules.state.order import in_initiative_order
from rules.systems.fifth import registry
from rules.systems.fifth.falling import Plunge
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.hooks.spell_strikes import follow_with
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.flags import FALLS_GENTLY
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.resolving.choosing import Choosing
from rules.systems.fifth.resolving.landing import befall
from rules.systems.fifth.resolving.lasting import end_effects, lay
from rules.systems.fifth.resolving.seals import passes_seals
from rules.systems.fifth.spells.writing import harm, hook, lasting
from rules.systems.fifth.travel import Moving

_SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_FEATHERS, _FEATHER_FEET = 5, 60
_LEAP_COST = 10


@registry.special("grow")
def _grow(play: Play, landed: Landed, outcome: Special) -> None:
    """By `amount` sizes, for as long as the spell lasts."""
    id, name = landed.target, f"{landed.doing.feature.name}: size"[:80]
    end_effects(play, id, lambda one: one.name == name)
    size = play[id].sheet.size
    if size in _SIZES and 0 <= (rank := _SIZES.index(size) + outcome.amount) < len(_SIZES):
        lay(play, landed, Lasting(name=name, afterwards=(hook("resize", text=size),)))
        befall(play, landed, hook("resize", text=_SIZES[rank]))


@registry.special("rise")
def _rise(play: Play, landed: Landed, outcome: Special) -> None:
    """By `amount` feet, or down as far as the ground, where the game counts height.

    With no `amount`, it comes all the way down.
    """
    one = play[landed.target]
    altitude = (
        max(one.altitude + outcome.amount, 0) if play.game.options.height and outcome.amount else 0
    )
    if altitude != one.altitude:
        play.change(one.id, altitude=altitude)
        say(play, one.id, f"floats {f'at {altitude} ft' if altitude else 'to the ground'}")
        play.system.moved(play, one.id)


@registry.need("beside_a_wall")
def _beside_a_wall(case: Case, need: Need, subject: Creature) -> bool:
    if (game := case.game) is None:
        return False
    way = Way(game, subject, "fly", [subject.at], 1)
    steps = ((subject.at, end) for end in game.grid.neighbours(subject.at) if way.on_board(end))
    return any(way.walled(*step) or way.unfit(step[1]) for step in steps)


@registry.special("haul")
def _haul(play: Play, landed: Landed, outcome: Special) -> None:
    """Straight toward the point, at its present height and for at most `amount` feet."""
    start = play[landed.target]
    for end in play.game.grid.line(start.at, landed.doing.square or start.at):
        one = play[start.id]
        way = Way(play.game, one, "fly", [one.at, end])
        is_open = way.step(one.at, end)[0] is None and way.has_room(end)
        if not is_open or play.game.grid.feet(start.at, end) > outcome.amount:
            return
        shift(play, one.id, end, "pushed", height=start.elevation)


@registry.need("feet_left")
def _feet_left(case: Case, need: Need, subject: Creature) -> bool:
    left = feet_left(case.game) if case.game else None
    return left is None or left >= need.amount


@registry.special("spend_feet")
def _spend_feet(play: Play, landed: Landed, outcome: Special) -> None:
    if (combat := play.game.combat) and combat.turn == landed.target:
        play.change_spent(feet=combat.spent.feet + outcome.amount)


@registry.special("bound")
def _bound(play: Play, landed: Landed, outcome: Special) -> None:
    """A jump to the point, which costs 10 feet of movement however long it is."""
    one, game = play[landed.target], play.game
    path = [one.at, *game.grid.line(one.at, landed.doing.square or one.at)]
    on_turn = bool(game.combat and game.combat.turn == one.id)
    _spend_feet(
        play, landed, replace(outcome, amount=_LEAP_COST - game.grid.feet(one.at, path[-1]))
    )
    height = one.elevation
    play.push(
        Moving(actor=one.id, path=path, mode="walk", on_turn=on_turn, diagonals=0, height=height)
    )


@registry.special("feather")
def _feather(play: Play, landed: Landed, outcome: Special) -> None:
    """The first five of the user's side that are falling within its range."""
    user = play[landed.doing.user]
    falling = (play[step.actor] for step in reversed(play.stack) if isinstance(step, Plunge))
    near = [
        x
        for x in falling
        if x.side == user.side and distance(play.game.grid, user, x) <= _FEATHER_FEET
    ]
    for one in near[:_FEATHERS]:
        lay(play, landed._replace(target=one.id), lasting(FALLS_GENTLY))


@registry.special("door")
def _door(play: Play, landed: Landed, outcome: Special) -> None:
    """The user teleports, perhaps with a neighbour. If the place is taken, they take `dice`."""
    game, user = play.game, play[landed.doing.user]
    beside = (
        (one.id, f"With {one.sheet.name}")
        for one in in_initiative_order(game, game.creatures.values())
        if one.side == user.side and one.id != user.id and distance(game.grid, user, one) <= TOUCH
    )
    options = ((user.id, "Alone"), *beside)
    play.push(Passage(actor=user.id, doing=landed.doing, options=options, mishap=outcome.dice))


class Passage(Choosing, kw_only=True, tag="passage"):
    mishap: str

    asks = "Does {} take anybody along?"
    may_decline = False

    def take(self, play: Play, picked: str) -> None:
        there = self.doing.square or play[self.actor].at
        travellers = [id for id in dict.fromkeys((self.actor, picked)) if id in play.game.creatures]
        if not may_rest(play.game, replace(play[self.actor], at=there)):
            say(play, self.actor, "is thrown back from a place that is taken")
            play.push(
                *(follow_with(self.doing, id, harm(self.mishap, "force")) for id in travellers)
            )
            return
        for id in travellers:
            arrival = replace(play[id], at=there)
            place = there if id == self.actor else nearest_free(play.game, arrival)
            if place and passes_seals(play, id, place):
                shift(play, id, place, "teleport")
            elif id == self.actor:
                return
