"""Why a command was not taken."""

from msgspec import UNSET, Struct, UnsetType


class Fault(Struct, frozen=True):
    """The field that was wrong: its path for a program, and a sentence for a person."""

    place: str
    message: str


class Refusal(Struct, frozen=True):
    code: str
    message: str
    rule: str | None = None
    fault: Fault | UnsetType = UNSET
    """Left out of JSON unless there is one."""


class RefusedError(Exception):
    """Carries a refusal out of a check."""

    def __init__(
        self, code: str, message: str, rule: str | None = None, *, fault: Fault | None = None
    ) -> None:
        super().__init__(message)
        self.refusal = Refusal(code, message, rule, fault or UNSET)
