"""All that the server uses of the rules beyond the library's public names.

`vtt` imports `rules` and this module, and import-linter refuses any other, so the rest of the
package can change freely. This is not public: it changes with the server.
"""

from rules import events
from rules.actions.answer import Answer
from rules.actions.check import RollCheck
from rules.combat.loot import container_for, containers_beside
from rules.combat.places import may_rest
from rules.combat.power_text import describe_adjustments
from rules.dice import DiceError, roll_expression, rollable
from rules.engine.budget import Budget
from rules.engine.builder import Builder, BuildOption, BuildPlan, ReadyCharacter
from rules.engine.command import Command
from rules.engine.compendium import Compendium, Imported, LineRead
from rules.engine.effects import rounds_left
from rules.engine.gm_command import refusing_faults
from rules.engine.manifest import Manifest, manifest_of, schema_of
from rules.engine.offers import question_of
from rules.engine.options import check_options, option_warnings, read_options
from rules.engine.play import Play
from rules.engine.pools import left_in, pools_of
from rules.engine.previews import Preview, PromptText
from rules.engine.questions import Query
from rules.engine.sheets import read_sheet, with_rollable_dice
from rules.engine.system import System, system_named, system_of
from rules.events import (
    Began,
    Checked,
    Die,
    Edge,
    Ended,
    Figure,
    Led,
    Modifier,
    Overruled,
    Roll,
    Stepped,
    Swung,
    Witnessed,
)
from rules.gm.characters import Enter, Match, alone, carried
from rules.gm.combat import EndCombat, GmActions, SkipTurn
from rules.gm.regions import region_faults
from rules.gm.things import EditThings
from rules.gm.travelling import Arrive, Depart
from rules.grid import blocks_step, make_board, on_board, with_terrain
from rules.grid.board import (
    Board,
    Colour,
    DoorState,
    GridKind,
    Light,
    Loot,
    Offset,
    Point,
    Square,
    Terrain,
    Thing,
    Wall,
    WallKind,
)
from rules.grid.building import MOST_LIGHTS, MOST_SQUARES, MOST_WALLS
from rules.grid.enclosure import walled_in
from rules.grid.geometry import UNIT, Segment, Spot, point_of, segment_of, spot, touches
from rules.grid.grid import Grid
from rules.grid.grids import grid_of
from rules.grid.regridding import regridded, stretch_between, stretched
from rules.grid.squares import Squares, includes
from rules.grid.things import MOST_THINGS
from rules.reading import ReadingError, convert, read_json
from rules.reading.json_text import line_of, lines_of_items
from rules.reading.text import CODE_PAGES, decode_text
from rules.refusal import Fault, RefusedError
from rules.sight import observe, sides_that_know
from rules.sight.fog import painting
from rules.sight.fog.centres import cell_bit
from rules.sight.fog.masks import cells_of, common, decode, everything, outside, squares_of, window
from rules.sight.hand_fog import is_veiled_from
from rules.sight.hearing import loudness
from rules.sight.known import explored
from rules.sight.light import light_of
from rules.sight.rims import rim_of
from rules.sight.sides import eyes_of, in_sight
from rules.state.creature import Creature, secret_names
from rules.state.effects import Effect, Until
from rules.state.fog import CELLS, FogMode, Mask
from rules.state.footprint import span
from rules.state.game import MOST_CREATURES, Spent
from rules.state.options import BaseOptions
from rules.state.regions import MOST_REGIONS, Region
from rules.state.scale import IN_FEET, Scale
from rules.state.sheet import BaseSheet, Habit, Name, Refill, Size
from rules.state.sides import PARTY, hostile
from rules.state.storing import plain
from rules.state.systems import Blurb, blurb_of, declared_systems, default_system, system_names
from rules.state.upgrades import effects_from_timers, upgrade_creature
from rules.state.zones import MOST_ZONES, Murk
from rules.tactics.choosing import Plan, decider, plays_itself
from rules.tactics.odds import Odds, margin_of, odds_of
from rules.tactics.simulating import Fight, as_simulated, fighters, replay_fight

__all__ = [
    "CELLS",
    "CODE_PAGES",
    "IN_FEET",
    "MOST_CREATURES",
    "MOST_LIGHTS",
    "MOST_REGIONS",
    "MOST_SQUARES",
    "MOST_THINGS",
    "MOST_WALLS",
    "MOST_ZONES",
    "PARTY",
    "UNIT",
    "Answer",
    "Arrive",
    "BaseOptions",
    "BaseSheet",
    "Began",
    "Blurb",
    "Board",
    "Budget",
    "BuildOption",
    "BuildPlan",
    "Builder",
    "Checked",
    "Colour",
    "Command",
    "Compendium",
    "Creature",
    "Depart",
    "DiceError",
    "Die",
    "DoorState",
    "Edge",
    "EditThings",
    "Effect",
    "EndCombat",
    "Ended",
    "Enter",
    "Fault",
    "Fight",
    "Figure",
    "FogMode",
    "GmActions",
    "Grid",
    "GridKind",
    "Habit",
    "Imported",
    "Led",
    "Light",
    "LineRead",
    "Loot",
    "Manifest",
    "Mask",
    "Match",
    "Modifier",
    "Murk",
    "Name",
    "Odds",
    "Offset",
    "Overruled",
    "Plan",
    "Play",
    "Point",
    "Preview",
    "PromptText",
    "Query",
    "ReadingError",
    "ReadyCharacter",
    "Refill",
    "RefusedError",
    "Region",
    "Roll",
    "RollCheck",
    "Scale",
    "Segment",
    "Size",
    "SkipTurn",
    "Spent",
    "Spot",
    "Square",
    "Squares",
    "Stepped",
    "Swung",
    "System",
    "Terrain",
    "Thing",
    "Until",
    "Wall",
    "WallKind",
    "Witnessed",
    "alone",
    "as_simulated",
    "blocks_step",
    "blurb_of",
    "carried",
    "cell_bit",
    "cells_of",
    "check_options",
    "common",
    "container_for",
    "containers_beside",
    "convert",
    "decider",
    "declared_systems",
    "decode",
    "decode_text",
    "default_system",
    "describe_adjustments",
    "effects_from_timers",
    "events",
    "everything",
    "explored",
    "eyes_of",
    "fighters",
    "grid_of",
    "hostile",
    "in_sight",
    "includes",
    "is_veiled_from",
    "left_in",
    "light_of",
    "line_of",
    "lines_of_items",
    "loudness",
    "make_board",
    "manifest_of",
    "margin_of",
    "may_rest",
    "observe",
    "odds_of",
    "on_board",
    "option_warnings",
    "outside",
    "painting",
    "plain",
    "plays_itself",
    "point_of",
    "pools_of",
    "question_of",
    "read_json",
    "read_options",
    "read_sheet",
    "refusing_faults",
    "region_faults",
    "regridded",
    "replay_fight",
    "rim_of",
    "roll_expression",
    "rollable",
    "rounds_left",
    "schema_of",
    "secret_names",
    "segment_of",
    "sides_that_know",
    "span",
    "spot",
    "squares_of",
    "stretch_between",
    "stretched",
    "system_named",
    "system_names",
    "system_of",
    "touches",
    "upgrade_creature",
    "walled_in",
    "window",
    "with_rollable_dice",
    "with_terrain",
]
