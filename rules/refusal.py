"""Why a command was not taken."""

from msgspec import Struct


class Refusal(Struct, frozen=True):
    code: str
    message: str
    rule: str | None = None


class RefusedError(Exception):
    """Carries a refusal out of a check."""

    def __init__(self, code: str, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.refusal = Refusal(code, message, rule)
