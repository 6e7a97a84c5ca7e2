"""One command being played out: the game so far, the steps to come, and what was seen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from rules.caching import cached
from rules.dice import Dice
from rules.engine.step import Step
from rules.events import AnyEvent, Figure, Witnessed
from rules.grid.board import Square
from rules.sight import known_to, observe, sides_that_know
from rules.sight.ranges import PASSING
from rules.sight.sides import eyes_by_side
from rules.state.creature import Creature
from rules.state.footprint import span
from rules.state.game import CreatureT, Game, OptionsT, Prompt
from rules.state.systems import load_system
from rules.state.zones import Contact

if TYPE_CHECKING:
    from rules.engine.system import System


class Play(Generic[OptionsT, CreatureT]):
    def __init__(
        self, game: Game[OptionsT, CreatureT], dice: Dice, *, witnessed: bool = True
    ) -> None:
        self.witnessed = witnessed
        """False where nobody will read the events: in setting up, and in a simulation."""
        self.system: System = load_system(game.system)
        self.stack = [self.system.read_step(stored) for stored in game.stack]
        self.game = replace(game, prompt=None, stack=()) if game.stack else game
        self.settled = self.game
        """The game as it was when its consequences were last drawn."""
        self.passed: list[Creature] = []
        """Movers as they stood at steps whose view has yet to be put in their side's memory."""
        self.dismissed: list[str] = []
        """Summoned creatures whose time is up. They leave before the next step or turn."""
        self.entered: list[tuple[str, str]] = []
        """Each creature that has just entered a region, with the region. These come next."""
        self.met: list[tuple[str, str, Contact]] = []
        """Each creature that has just met a zone, with the zone and how. These come next too."""
        self.is_setting_up = False
        """A scenario is being put on the board, with no dice to roll."""
        self.overruling = False
        """The GM has forced a command of their own, which no Immunity stops."""
        self.trodden: list[tuple[str, Square]] = []
        """Each step that has been made: who, and where to."""
        self.dice = dice
        self.events: list[Witnessed] = []

    def __getitem__(self, id: str) -> CreatureT:
        return self.game.creatures[id]

    def put(self, creature: Creature) -> None:
        self.game = replace(self.game, creatures={**self.game.creatures, creature.id: creature})

    def change(self, id: str, /, **changes: Any) -> None:
        changed = replace(self[id], **changes)
        if changed != self[id]:
            self.put(changed)

    def change_combat(self, **changes: Any) -> None:
        if self.game.combat:
            self.game = replace(self.game, combat=replace(self.game.combat, **changes))

    def change_spent(self, **changes: Any) -> None:
        if self.game.combat:
            self.change_combat(spent=replace(self.game.combat.spent, **changes))

    def push(self, *steps: Step) -> None:
        """They run in the order given, before all that is already waiting."""
        self.stack.extend(reversed(steps))

    def ask(self, step: Step, kind: str, subject: str | None = None) -> None:
        """Stops play until the owner of the step's actor answers."""
        if subject not in known_to(self.game, self[step.actor]).creatures:
            subject = None
        self.push(step)
        self.game = replace(self.game, prompt=Prompt(step.actor, kind, subject))

    def abandon(self) -> None:
        while self.stack:
            step = self.stack.pop()
            if step.actor in self.game.creatures:
                step.abandon(self)

    def look_back(self) -> None:
        """Files all that was seen on the way at once, which costs little more than one step."""
        if self.passed:
            then = self.settled
            # No creature has such an id, so each counts as a new pair of eyes.
            passing = (replace(one, id=f"{PASSING}{n}") for n, one in enumerate(self.passed))
            ghosts = {one.id: one for one in passing}
            memories = observe(replace(then, creatures=then.creatures | ghosts), then).memories
            self.passed = []
            if memories is not then.memories:
                self.game = replace(self.game, memories=memories)
                self.settled = replace(then, memories=memories)

    def tell(self, event: AnyEvent, **stamps: Any) -> None:
        """Records the event with who can see its actor and its target right now."""
        if self.witnessed:
            self.events.append(self.witness(event, **stamps))

    @contextmanager
    def untold(self) -> Iterator[None]:
        """Within this, nothing that happens is recorded."""
        witnessed, self.witnessed = self.witnessed, False
        try:
            yield
        finally:
            self.witnessed = witnessed

    def witness(self, event: AnyEvent, **stamps: Any) -> Witnessed:
        actor, target = self._figure(event.actor), self._figure(event.target)
        return Witnessed(event=event, actor=actor, target=target, **stamps)

    def sides(self) -> list[str]:
        return sorted(eyes_by_side(self.game))

    def seen_by(self, id: str) -> tuple[str, ...]:
        return cached(self.game, ("seen by", id), lambda: sides_that_know(self.game, self[id]))

    def _figure(self, id: str | None) -> Figure | None:
        if id not in self.game.creatures:
            return None
        creature = self[id]
        return Figure(
            id=id,
            name=creature.sheet.name,
            side=creature.side,
            at=creature.at,
            alias=creature.sheet.alias,
            portrait=creature.sheet.portrait,
            size=creature.sheet.size,
            span=span(self.game.grid, creature),
            owner=creature.owner,
            seen_by=self.seen_by(id),
        )


AnyPlay = Play[Any, Any]
"""For a hook, which a system overrides with its own options and creatures."""
