"""The solid walls that can be broken."""

from rules.systems.fifth.model.feature import FollowUp
from rules.systems.fifth.spells.shared import LINES
from rules.systems.fifth.spells.writing import area, half, harm, hook, once, save, spell, zone

_WALL, _SHAPES = area("wall", 100, ring=10), (*LINES, "ring")
_FRIGID_AIR = zone("mist", half("con"), harm("5d6", "cold", "1d6"), at=("enters",))
WALL_OF_ICE = spell(
    _WALL,
    half("dex"),
    harm("10d6", "cold", "2d6"),
    zone("frost", _FRIGID_AIR, stops="everything"),
    once("raise_sections", text="Ice"),
    choices=_SHAPES,
)

_LEAP = FollowUp(when="miss", save=save("dex"), outcomes=(hook("leap_clear", when="miss"),))
WALL_OF_STONE = spell(
    _WALL,
    zone("earth", obscures="heavily", stops="everything"),
    once("raise_sections", text="Stone"),
    once("close_in"),
    _LEAP,
    choices=_SHAPES,
)
