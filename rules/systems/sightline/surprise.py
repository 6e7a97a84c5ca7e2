"""How the Surprised become aware."""

from rules.engine.conditions import can
from rules.engine.marks import mark, unmark
from rules.engine.step import Step
from rules.sight import sees
from rules.sight.facing import facing
from rules.state.order import in_initiative_order
from rules.state.sides import hostile
from rules.systems.sightline.state import Creature, Game, Play


class Aftermath(Step, kw_only=True, tag="aftermath"):
    """The actor's hostile act has resolved: its Stealth ends, and the unaware take notice."""

    targets: tuple[str, ...] = ()

    def run(self, play: Play) -> None:
        unmark(play, self.actor, "stealth")
        game, actor = play.game, play[self.actor]
        unaware = [
            one
            for one in game.creatures.values()
            if ("surprised" in one.conditions or "reeling" in one.conditions)
            and hostile(one, actor)
        ]
        looking = facing(game, actor, unaware)
        saw = {one.id for one in looking if can(one, "see") and sees(game, one, actor)}
        alerted = (one for one in unaware if one.id in saw or one.id in self.targets)
        for one in in_initiative_order(game, alerted):
            alert(play, one.id, self.actor)


def alert(play: Play, id: str, to: str | None) -> None:
    """Makes the creature aware of one hostile, or with None of everyone."""
    noticed = play[id].noticed
    if to is None:
        play.change(id, noticed=None)
    elif noticed is not None and to not in noticed:
        play.change(id, noticed=(*noticed, to))
    if "surprised" in play[id].conditions:
        unmark(play, id, "surprised")
        if play.game.combat:
            mark(play, id, "reeling")


def is_noticing(game: Game, creature: Creature) -> bool:
    """SURPRISE-3: whether it is Surprised, and would notice a hostile if the round ended now."""
    return (
        "surprised" in creature.conditions
        and can(creature, "see")
        and any(
            hostile(creature, other) and can(other, "take up space") and sees(game, creature, other)
            for other in facing(game, creature, game.creatures.values())
        )
    )
