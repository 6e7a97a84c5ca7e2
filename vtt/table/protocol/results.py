"""A command's result, and the refusals that come from the server and not from the game."""

from rules import Refusal
from vtt.table.protocol.allowance import A_SECOND, BURST
from vtt.table.protocol.frames import Result

FAULT = Refusal("server_error", "That command met a fault in the server. Nothing was changed.")
UNAVAILABLE = Refusal("unavailable", "The table could not be saved. Send the command again.")
RATE_LIMITED = Refusal(
    "rate_limited",
    f"Slow down: a seat may send {A_SECOND} commands a second, in bursts of {BURST}.",
)


def result_of(request_id: str | None, outcome: int | Refusal) -> Result:
    if isinstance(outcome, int):
        return Result(id=request_id, ok=True, seq=outcome)
    return Result(
        id=request_id,
        ok=False,
        code=outcome.code,
        message=outcome.message,
        rule=outcome.rule,
        fault=outcome.fault or None,
    )
