"""MOVE-6: Opportunity Attacks, and the moves that provoke them."""

from msgspec.structs import replace

from rules.combat.reach import Threatened
from rules.combat.reacting import Offer, can_react, habit_of, spend_reaction
from rules.engine.action import refusal_of
from rules.engine.conditions import can
from rules.engine.previews import Choice, Findings, PromptText
from rules.engine.step import Reply, Step
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.sight import sees
from rules.sight.seeing import sneaks_past
from rules.state.footprint import LONGEST_SIDE, TOUCH, distance, squares
from rules.state.order import in_initiative_order
from rules.state.sheet import Habit
from rules.state.sides import hostile
from rules.systems.fifth.barriers import has_total_cover
from rules.systems.fifth.granted import Held, flag
from rules.systems.fifth.habits import keep_habit
from rules.systems.fifth.model.creature import Attempt, Creature, Game, Play
from rules.systems.fifth.model.flags import DOMINATED, QUARRY, giver_of
from rules.systems.fifth.resolving import attacks
from rules.systems.fifth.resolving.preparing import declare, prepare
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.senses import is_charmed_by
from rules.systems.fifth.weapons import mean_damage, reach_of

DISENGAGED = "disengaged"
"""Among the turn's notes."""
HABIT = "Opportunity Attack"
"""Its name among a sheet's `habits`."""
_FARTHEST = 12
"""In cells: no reach is tried beyond this."""
_MOST_CHOICES = 4


def longest_reach(creature: Creature) -> int:
    return max((reach_of(one.feature) for one in attacks.melee_attacks(creature)), default=0)


def is_unprovoking(game: Game, mover: Creature, mode: str) -> bool:
    combat = game.combat
    if combat is None or (combat.turn == mover.id and DISENGAGED in combat.spent.notes):
        return True
    return bool(flag(mover, "unprovoking", game) or (mode == "fly" and flag(mover, "flyby")))


def ways_to_strike(game: Game, reactor: Creature, mover: Creature) -> list[Held]:
    """The melee attacks with which it could react against the mover now, the hardest first."""
    is_able = can(reactor, "attack") and can(reactor, "make Opportunity Attacks")
    if not (can_react(reactor) and is_able and can(mover, "take up space")):
        return []
    away = distance(game.grid, reactor, mover)
    reaching = [one for one in attacks.melee_attacks(reactor) if reach_of(one.feature) >= away]
    if not reaching or is_charmed_by(reactor, mover) or not sees(game, reactor, mover):
        return []
    if has_total_cover(game, reactor, mover):
        return []
    if refusal_of(Attempt(game, reactor).check_touch, squares(game.grid, mover), away):
        return []
    return sorted(reaching, key=lambda one: -mean_damage(one.feature))


def _would_strike(game: Game, one: Creature, mover: Creature) -> bool:
    """One that is dominated strikes only its master's quarry, and takes the master's Reaction."""
    if master := giver_of(game, one, DOMINATED):
        marks = ((effect.name, effect.source) for effect in mover.effects)
        return can_react(master) and (QUARRY, master.id) in marks
    return hostile(one, mover)


def provoked_by(game: Game, mover: Creature, moved: Creature, mode: str) -> list[Step]:
    """The offers to those whose reach the mover is about to leave, by becoming `moved`."""
    (x, y), grid, near = mover.at, game.grid, []
    for one in game.creatures.values():
        if abs(one.at[0] - x) > _FARTHEST or abs(one.at[1] - y) > _FARTHEST:
            continue
        if one.has_reaction and _would_strike(game, one, mover) and one.id not in mover.holding:
            before, after = distance(grid, one, mover), distance(grid, one, moved)
            if before < after and before <= longest_reach(one) < after:
                near.append(one)
    if not near or is_unprovoking(game, mover, mode):
        return []
    return [Opportunity(actor=one.id, mover=mover.id) for one in in_initiative_order(game, near)]


class Opportunity(Offer, kw_only=True, tag="opportunity"):
    mover: str
    weapons: tuple[str, ...] = ()
    """Those that the prompt offers."""

    def _ways(self, game: Game) -> list[Held]:
        mover = game.creatures.get(self.mover)
        return ways_to_strike(game, game.creatures[self.actor], mover) if mover else []

    def is_open(self, play: Play) -> bool:
        self.weapons = tuple(one.feature.name for one in self._ways(play.game)[:_MOST_CHOICES])
        return bool(self.weapons)

    def habit(self, play: Play) -> Habit:
        sheet = play[self.actor].sheet
        return habit_of(play[self.actor], sheet.habits.get(HABIT) or sheet.reactions)

    def prompt(self) -> tuple[str, str]:
        return "opportunity", self.mover

    def question(self, actor: str, subject: str) -> PromptText:
        first, *others = self.weapons
        choices = (
            Choice(f"Strike with {first}", accept=True),
            *(Choice(name, accept=True, choice=f"with {name}"[:80]) for name in others),
            Choice("Hold back", accept=False),
            Choice("Always", accept=True, choice="always"),
            Choice("Never", accept=False, choice="never"),
        )
        them = subject[:1].upper() + subject[1:]
        text = f"{them} is moving out of reach. Does {actor} spend the Reaction to strike?"
        return PromptText(title="Opportunity Attack", text=text, choices=choices, rule="MOVE-6")

    def explore(self, attempt: Attempt, found: Findings) -> None:
        for held in self._ways(attempt.game)[:1]:
            doing, mover = prepare(attempt.actor, held), attempt.creature(self.mover)
            found.attacks.append(attacks.offer(attempt.game, doing, mover, found.open_statistics))

    def replied(self, play: Play, attempt: Attempt, reply: Reply) -> None:
        keep_habit(play, self.actor, HABIT, reply.choice)
        if reply.accept:
            chosen = (name for name in self.weapons if reply.choice == f"with {name}"[:80])
            self.take(play, next(chosen, None))

    def take(self, play: Play, weapon: str | None = None) -> None:
        ways = (one for one in self._ways(play.game) if weapon in (None, one.feature.name))
        if held := next(ways, None):
            spend_reaction(play, self.actor, "opportunity", self.mover, "MOVE-6")
            if master := giver_of(play.game, play[self.actor], DOMINATED):
                play.change(master.id, has_reaction=False)
            doing = replace(prepare(play[self.actor], held), targets=(self.mover,))
            declare(play, doing)
            carry_out(play, doing)


class Threats(Threatened):
    """Which known enemies a step would provoke.

    An enemy's reach and Reaction are secret: unless statistics are open, it is taken to have its
    Reaction and a reach of 5 ft.
    """

    def __init__(self, attempt: Attempt, mode: str, *, open_statistics: bool) -> None:
        game, mover = attempt.game, attempt.actor
        self._grid, self._mover = game.grid, mover
        self._found: dict[Square, tuple[str, ...]] = {}
        self._reaches: list[tuple[Creature, int, int]] = []
        for one in () if is_unprovoking(game, mover, mode) else game.creatures.values():
            if not (hostile(one, mover) and can(one, "react")) or is_charmed_by(one, mover):
                continue
            if one.id in mover.holding or (open_statistics and not one.has_reaction):
                continue
            is_blind = "blinded" in one.conditions or sneaks_past(mover, one.side)
            if not is_blind or (open_statistics and sees(game, one, mover)):
                reach = longest_reach(one) if open_statistics else TOUCH
                self._reaches.append((one, reach, reach // CELL_FEET + LONGEST_SIDE // 2))

    def at(self, place: Square) -> tuple[str, ...]:
        if self._reaches and place not in self._found:
            x, y = place
            self._found[place] = tuple(
                one.id
                for one, reach, cells in self._reaches
                if abs(one.at[0] - x) <= cells
                and abs(one.at[1] - y) <= cells
                and distance(self._grid, one, self._mover, place) <= reach
            )
        return self._found.get(place, ())

    def provoked(self, start: Square, end: Square) -> tuple[str, ...]:
        staying = self.at(end)
        return tuple(id for id in self.at(start) if id not in staying)
