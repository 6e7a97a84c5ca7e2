"""Phrases for what an effect changes: speed, AC, rolls, and what its bearer may do."""

from rules.systems.fifth.model.grants import (
    ArmourGrant,
    ForbidGrant,
    RollGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.using import Duration
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
)
from rules.systems.fifth.statblocks.wording import dice

phrase = PHRASES = Phrases()
_BONUS = "take a Bonus Action"


@phrase("'?s speed (?:decreases by|is reduced by) <feet:N> feet", "'?s speed is (?P<feet>halved|0)")
def _slowed(draft: Draft, found: Match) -> None:
    percent = {"halved": 50, "0": 0}.get(found["feet"])
    draft.grant(
        SpeedGrant(feet=-int(found["feet"])) if percent is None else SpeedGrant(percent=percent)
    )


@phrase(
    """can't (?P<what>(?:take|use) reactions|take a bonus action or reaction|regain hit
    points|teleport)"""
)
def _banned(draft: Draft, found: Match) -> None:
    bans = {"reaction": "react", "bonus": _BONUS, "regain": "heal", "teleport": "teleport"}
    draft.grant(ForbidGrant(what=tuple(ban for word, ban in bans.items() if word in found["what"])))


@phrase("can take either an action or a bonus action on its turn not both")
def _action_or_bonus(draft: Draft, _: Match) -> None:
    draft.grant(ForbidGrant(what=("take both an action and a Bonus Action",)))


@phrase("can move or take one action on its turn not both")
def _move_or_action(draft: Draft, _: Match) -> None:
    draft.grant(ForbidGrant(what=("both move and act",)))


@phrase("takes a <by:SIGNED> penalty to ac", "'?s ac increases by <by:N>")
def _armour(draft: Draft, found: Match) -> None:
    draft.grant(ArmourGrant(bonus=int(found["by"])))


@phrase("has (?P<edge>(?:dis)?advantage) on the next attack roll it makes")
def _next_attack(draft: Draft, found: Match) -> None:
    draft.new_effect(grants=[Part(RollGrant, edge=found["edge"])])["duration"]["ends"] = (
        "attacks",
    )


@phrase(
    "the next attack roll made against <TARGET> before the start of @'s next turn has advantage"
)
def _exposed(draft: Draft, _: Match) -> None:
    lasts = Part(Duration, until="source_start", ends=("attacked",))
    draft.new_effect(grants=[RollGrant(against=True, edge="advantage")], duration=lasts)


ROLLS = """(?:(?:and)? (?:attack rolls|melee attack rolls|ability checks|d20 tests|saving throws
    (?:to maintain concentration)?))+"""


def roll_grants(edge: str, rolls: str, needs: tuple[Need, ...] = ()) -> list[Part]:
    """Advantage or Disadvantage on each of the `ROLLS` named."""
    kinds = {"attack": "attack", "ability": "check", "d20": "d20"}
    kinds["saving"] = "concentration" if "concentration" in rolls else "save"
    if "melee" in rolls:
        needs = (*needs, Need(test="attack", names=("melee",)))
    return [
        Part(RollGrant, on=on, edge=edge, needs=needs)
        for word, on in kinds.items()
        if word in rolls
    ]


@phrase(f"has (?P<edge>(?:dis)?advantage) on (?P<rolls>{ROLLS}) (?!against)")
def _edge(draft: Draft, found: Match) -> None:
    if "aim" not in draft.feature:
        raise NotUnderstoodError
    draft.effect().extend("grants", *roll_grants(found["edge"], found["rolls"]))


@phrase(
    """ha(?:s|ve) disadvantage on <ability:ABILITY> based (?:d20 tests|attack rolls <ANY>
    saving throws)"""
)
def _weakened(draft: Draft, found: Match) -> None:
    draft.grant(RollGrant(on="d20", only=(found["ability"][:3],), edge="disadvantage"))


@phrase("subtracts <by:AMOUNT> from its damage rolls")
def _weaker_blows(draft: Draft, found: Match) -> None:
    draft.grant(RollGrant(on="damage", amount=f"-{dice(found['by'])}"))


@phrase(
    "rolls <by:DICE> whenever it makes an ability check or attack roll and subtracts <ANY> test"
)
def _hindered(draft: Draft, found: Match) -> None:
    draft.grant(
        RollGrant(on="check", amount=f"-{found['by']}"), RollGrant(amount=f"-{found['by']}")
    )
