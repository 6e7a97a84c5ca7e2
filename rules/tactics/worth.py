"""What a deed would be worth, in points of damage. Enemies' figures are secret, so are guessed.

An enemy is taken to be a match for the average member of the actor's side, more so if it is large.
"""

from functools import lru_cache

from rules.engine.checks import faces
from rules.engine.conditions import can
from rules.engine.modifiers import defences_of, split, total_of
from rules.state.creature import Creature
from rules.state.footprint import RANK, TOUCH, distance
from rules.tactics.deeds import Deed
from rules.tactics.observation import FULL_HEALTH
from rules.tactics.outcomes import USUAL_CHANCE
from rules.tactics.outlook import Outlook

_SAVE = 1
"""The bonus that an enemy is taken to have on a save."""
_BY_WOUNDS = {100: 1.0, 75: 1.25, 25: 1.7}
"""Damage counts for more the nearer it brings an enemy to falling."""
_GANGING_UP = 0.08
_OVERKILL = 0.4
"""What damage beyond an enemy's guessed Health counts for, since the guess may be low."""
_FRIENDLY_FIRE = 1.6
_BULK = 1.35
"""How much tougher and stronger each size is than the one below."""


@lru_cache(4096)
def _chance(deck: tuple[int, ...], needed: int, lean: int) -> float:
    once = sum(face >= needed for face in deck) / len(deck)
    return {1: 1 - (1 - once) ** 2, 0: once, -1: once**2}[lean]


@lru_cache(4096)
def _to_hit(deck: tuple[int, ...], needed: int, lean: int) -> float:
    return _chance(deck, min(max(needed, min(deck) + 1), max(deck)), lean)


class Worth:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, options = outlook, outlook.game.options
        side, kit_of = [outlook.actor, *outlook.friends], outlook.repertoire.kit_of
        strength = health = armour = 0.0
        for one in side:
            bulk = _bulk(one)
            strength += kit_of(options, one).strength / bulk
            health += one.sheet.max_health / bulk
            armour += one.sheet.armour_class()
        self.par = strength / len(side)
        """The damage that a medium enemy is taken to deal in a turn."""
        self._health, self._armour = health / len(side), round(armour / len(side))
        self._deck = faces(options)
        self._bearings: dict[tuple[str, bool], tuple[int, bool, bool]] = {}
        self._standings: dict[str, tuple[float, float]] = {}
        self._ease: float | None = None

    def threat(self, foe: Creature) -> float:
        """The damage that it deals in a turn."""
        return self.par * _bulk(foe)

    def health(self, foe: Creature) -> float:
        return self._health * _bulk(foe) * foe.health / FULL_HEALTH

    def chances(self, deed: Deed, foe: Creature, *, awkward: bool = False) -> tuple[float, float]:
        """That it takes full effect, and the part of its damage that it deals on average."""
        chance = deed.chance
        if deed.bonus is not None:
            added, advantage, disadvantage = self._bearing(foe, deed.ranged)
            lean = (advantage or deed.advantage) - (disadvantage or awkward)
            chance *= _to_hit(self._deck, self._armour - deed.bonus - added, lean)
        if deed.dc is None:
            return chance, chance
        saves = _chance(self._deck, deed.dc - _SAVE, 0)
        return chance * (1 - saves), chance * (1 - saves + deed.half * saves / 2)

    def _bearing(self, foe: Creature, ranged: bool) -> tuple[int, bool, bool]:
        """What is added to an attack on it, and whether that has Advantage and Disadvantage."""
        if (found := self._bearings.get((foe.id, ranged))) is None:
            game, actor = self.outlook.game, self.outlook.actor
            found = 0, False, False
            if foe.conditions or actor.conditions or actor.effects:
                modifiers, edges = split(self.outlook.repertoire.factors(game, actor, foe, ranged))
                kinds = {edge.kind for edge in edges}
                added = total_of(modifiers) - total_of(defences_of(game.options, foe))
                found = added, "advantage" in kinds, "disadvantage" in kinds
            self._bearings[foe.id, ranged] = found
        return found

    def against(self, deed: Deed, foe: Creature, *, awkward: bool = False) -> float:
        """`awkward` is for Disadvantage that comes of where the actor stands."""
        if deed.is_choosy and not self.outlook.repertoire.suits(self.outlook.game, deed, foe):
            return 0
        chance, part = self.chances(deed, foe, awkward=awkward)
        if (standing := self._standings.get(foe.id)) is None:
            weight = _BY_WOUNDS[foe.health] + _GANGING_UP * self.is_engaged(foe)
            standing = self._standings[foe.id] = 1.2 * self.health(foe), weight
        damage, (left, weight) = deed.damage, standing
        if damage > left:
            damage = left + (damage - left) * _OVERKILL
        worth = part * (damage + deed.follows) * weight
        if deed.hinders and can(foe, "act") and not has_all(foe, deed.gives):
            worth += chance * deed.hinders * self.threat(foe) * (0.5 + foe.health / FULL_HEALTH / 2)
        return worth

    def is_engaged(self, foe: Creature) -> bool:
        """Whether a friend stands next to it."""
        grid = self.outlook.grid
        return any(one.health and distance(grid, one, foe) <= TOUCH for one in self.outlook.friends)

    def for_friend(self, deed: Deed, friend: Creature) -> float:
        """Below 0 for one that it would harm."""
        if deed.is_choosy and not self.outlook.repertoire.suits(self.outlook.game, deed, friend):
            return 0
        worth, most = -_FRIENDLY_FIRE * USUAL_CHANCE * deed.damage, friend.sheet.max_health
        if deed.hinders or deed.helps or not friend.health:
            strength = self.outlook.repertoire.kit_of(self.outlook.game.options, friend).strength
            if not friend.health:
                raised = deed.healing and strength * min(0.7 + 2 * deed.healing / most, 1.8)
                return 2 * worth + deed.chance * (raised + min(deed.healing, most))
            worth -= deed.hinders * strength * USUAL_CHANCE
            if self.outlook.foes and not has_all(friend, deed.gives):
                worth += deed.helps * strength
        if deed.healing and not deed.only_fallen:
            need = 1.6 * (1 - friend.health / most)
            worth += deed.chance * need * min(deed.healing, most - friend.health)
        return worth

    def price(self, deed: Deed) -> float:
        """What is lost by spending it now: more, the better the fight is going."""
        if not deed.scarcity:
            return 0
        if self._ease is None:
            outlook = self.outlook
            ours = outlook.actor.health + sum(one.health for one in outlook.friends)
            theirs = sum(map(self.health, outlook.foes))
            self._ease = min(max(ours / theirs, 0.2), 5) if theirs else 1.5
        shares = deed.hinders * USUAL_CHANCE + deed.helps + deed.teleports
        usual = (deed.damage + deed.healing) * USUAL_CHANCE + shares * self.par + deed.summons
        return deed.scarcity * self._ease * usual


def has_all(creature: Creature, names: frozenset[str]) -> bool:
    """Whether it has every one of some conditions and effects."""
    had = creature.conditions.union([effect.name for effect in creature.effects])
    return bool(names) and names <= had


_BULKS = {size: _BULK ** max(rank - RANK["medium"], -3) for size, rank in RANK.items()}
_BULKS["small"] = 0.9


def _bulk(creature: Creature) -> float:
    return _BULKS[creature.sheet.size]
