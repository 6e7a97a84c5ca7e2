"""The answers to the engine's hooks for monsters whose bodies are out of the ordinary."""

from rules.engine.effects import afflict
from rules.state.sheet import Mode
from rules.state.zones import Zone
from rules.systems.fifth import carrying, speeds
from rules.systems.fifth.basics import Basics
from rules.systems.fifth.forms import take_true_form
from rules.systems.fifth.granted import plain_flags
from rules.systems.fifth.model.creature import Creature, Effect, Game, Play
from rules.systems.fifth.model.flags import TRACKED, TRANSFORMED, giver_of
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.resolving import zones
from rules.systems.fifth.resolving.lasting import keep
from rules.systems.fifth.resolving.phased import hurry
from rules.systems.fifth.resolving.triggers import step_for, waiting_for

REGENERATED = "Regenerated"
"""The effect on one that has regenerated early, so as to be given its turn."""


class Bodies(Basics):
    def arrived(self, play: Play, id: str) -> None:
        super().arrived(play, id)
        if "born_invisible" in plain_flags(play[id]):
            afflict(play, id, "invisible")

    def place_comes(self, play: Play, id: str) -> None:
        super().place_comes(play, id)
        creature = play[id]
        if not creature.health and "stable" in creature.conditions:
            for held in waiting_for(creature, "turn_start"):
                if Flag(name="lingers") in held.feature.grants:
                    hurry(play, step_for(play, creature, held, None))
            if play[id].health:
                with play.untold():
                    keep(play, id, Effect(name=REGENERATED, lasts="this_turn", secret=True))

    def condition_changed(self, play: Play, id: str, name: str, *, on: bool) -> None:
        super().condition_changed(play, id, name, on=on)
        if on and name == "dead":
            carrying.release_all(play, id)

    def effect_ended(self, play: Play, id: str, effect: Effect) -> None:
        carrying.set_down(play, id, effect)
        if TRANSFORMED in effect.grants:
            take_true_form(play, id)

    def moved(self, play: Play, id: str) -> None:
        carrying.carry(play, id)
        super().moved(play, id)

    def leaving(self, play: Play, id: str) -> None:
        carrying.release_all(play, id)
        super().leaving(play, id)

    def squeezes(self, mover: Creature) -> bool:
        return "squeezes" in plain_flags(mover)

    def is_hindered_by(self, zone: Zone, mover: Creature) -> bool:
        return zone.name != "Web" or "web_walker" not in plain_flags(mover)

    def is_barred_by(self, game: Game, zone: Zone, mover: Creature, mode: Mode) -> bool:
        return zones.is_barred_by(game, zone, mover, mode)

    def is_unhindered(self, mover: Creature) -> bool:
        return speeds.is_unhindered(mover)

    def is_tracked_by(self, game: Game, creature: Creature, side: str) -> bool:
        tracker = giver_of(game, creature, TRACKED)
        return tracker is not None and tracker.side == side

    def coverage(self) -> str:
        from rules.systems.fifth.coverage import report  # It reads all of the SRD's data.

        return report()
