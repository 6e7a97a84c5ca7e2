"""ACTION-5: handling an object. What comes of it is for the GM to say."""

from msgspec.structs import replace

from rules.engine.looks import Look
from rules.events import Declared
from rules.state.sheet import Label
from rules.systems.fifth.model.creature import Attempt, Play
from rules.systems.fifth.quick import Quick


class Utilize(Quick, frozen=True, kw_only=True, tag="utilize"):
    object: Label = ""

    label = "Utilize"
    look = Look("hand", "shift+u", "back")
    about = "Use an object that takes an action, such as a winch. The GM says what comes of it."
    rule = "ACTION-5"
    verb = "uses an object"

    def declaration(self) -> Declared:
        return replace(super().declaration(), using=self.object or None)

    def perform(self, play: Play) -> None:
        """The log's line is all that the rules do."""


class Interact(Utilize, frozen=True, kw_only=True, tag="interact"):
    label = "Interact"
    look = Look("hand", place="back")
    about = "Handle one object as you move or act. A second object or door takes your action."
    rule = "MOVE-9"
    verb = "handles an object"
    may_respond = False

    def cost(self, attempt: Attempt) -> int:
        return int(attempt.turn is not None and attempt.turn.spent.door)

    def begin(self, play: Play, attempt: Attempt) -> None:
        if attempt.turn:
            play.change_spent(door=True)
        play.tell(self.declaration())
