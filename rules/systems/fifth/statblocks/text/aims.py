"""Reads whom a saving throw is asked of: one creature, an area, or whoever comes near."""

from msgspec.structs import replace

from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.using import Aim, Trigger
from rules.systems.fifth.statblocks.text.draft import Draft, NotUnderstoodError
from rules.systems.fifth.statblocks.text.requirements import HELD, of_type, read_needs
from rules.systems.fifth.statblocks.wording import number, pattern

_POINT = (
    "(?:centered on|originating from) (?:a point (?:@ can see)? within <range:N> feet|that point)"
)
AREAS = (
    "an? <size:N> feet (?P<at>cone)",
    "an? <size:N> feet long <width:N> feet wide (?P<at>line)",
    "an? <size:N> feet (?P<at>line) that is <width:N> feet wide",
    "a (?P<at>line) (?:of [a-z]+?)? that is <size:N> feet long and <width:N> feet wide",
    "an? <size:N> feet (?P<at>emanation) originating from (?:@|itself)",
    f"an? <size:N> feet radius (?:<N> feet high)? (?P<at>sphere|cylinder) {_POINT}",
)
_WHO = (
    "(?P<how>one|each|any|a) (?:living|willing)? (?:<size:SIZE> or smaller)? <state:CONDITION>?"
    "(?:creature (?:and each object <ANY> carried)?|(?P<enemy>enemy)"
    "|(?P<types><TYPE>(?:(?:or|and)<TYPE>)*))"
)
_REACH_OF_A_HOLD = 60
"""In feet: whoever is held is in range, however long the limb."""


def area_at(said: str, at: int, reach: int = 0) -> tuple[Aim, int] | None:
    """The area described from `at`, and where its words end. `reach` is for "that point"."""
    for words in AREAS:
        if found := pattern(words).match(said, at):
            given = found.groupdict()
            centred = given["at"] in ("sphere", "cylinder")
            aim = Aim(
                at=given["at"],  # type: ignore[arg-type]
                size=int(given["size"]),
                width=int(given.get("width") or 5),
                range=int(given["range"] or reach) if centred else 0,
                affects="everyone" if centred else "others",
            )
            return aim, found.end()
    return None


def read_aim(draft: Draft, said: str) -> None:
    """Sets the feature's aim and requirements, if every word of `said` is understood."""
    who = pattern(_WHO).match(said)
    if not who:
        raise NotUnderstoodError
    each, earlier = who["how"] == "each", draft.feature.get("aim", Aim())
    needs: list[Need] = [of_type(who["types"])] if who["types"] else []
    if who["size"]:
        needs.append(Need(test="size_at_most", names=(who["size"],)))
    if who["state"]:
        needs.append(Need(test="condition", names=(who["state"],)))
    aim, chosen, sight, on_its_turn, at = None, bool(who["enemy"]), False, False, who.end()
    while at < len(said):
        if said.startswith("in", at) and (area := area_at(said, at + 2, earlier.range)):
            aim, at = area
            continue
        if found := pattern(_DETAIL).match(said, at):
            at = found.end()
            chosen, sight = chosen or bool(found["chosen"]), sight or bool(found["sight"])
            on_its_turn = on_its_turn or bool(found["starts"])
            if found["feet"] or found["space"]:
                feet = int(found["feet"] or 0)
                aim = Aim(at="emanation", size=max(feet, 1), range=0, affects="others")
                aim = aim if each else Aim(range=feet)
            elif found["same"]:
                aim = earlier
            elif found["fresh"]:
                needs.append(Need(test="from_me", names=(draft.name,), unless=True))
            elif found["spared"]:
                needs.append(of_type(found["spared"], unless=True))
            elif found["room"]:
                needs.append(
                    Need(test="has_swallowed_fewer", of="self", amount=number(found["room"]))
                )
            continue
        more, end = read_needs(said, at)
        if end == at:
            raise NotUnderstoodError
        needs, at = [*needs, *more], end
    if aim is None and HELD not in needs:
        raise NotUnderstoodError
    if aim is None:
        reach = _REACH_OF_A_HOLD
        aim = (
            Aim(at="emanation", size=reach, range=0, affects="others") if each else Aim(range=reach)
        )
    if on_its_turn:
        draft.feature["trigger"] = Trigger(on="turn_start", whose="enemy" if chosen else "other")
        aim = Aim(range=aim.size or aim.range)
    elif chosen and each:
        aim = replace(aim, affects="enemies")
    draft.feature["aim"] = replace(aim, sight=sight and not each)
    draft.require(*needs)


_DETAIL = r"""(?:that is|that)? within <feet:N> feet (?:of (?:@|itself|it))?
    | (?P<space>in @'s space) | (?P<same>in (?:that (?:area|line|cone)|the (?:aura|cone)))
    | (?P<sight>(?:that)? (?:@|it) can see) | (?P<chosen>of (?:@'s|its) choice|hostile to @)
    | (?P<starts>that starts its turn) | (?P<fresh>that isn't currently affected by this
    [a-z]+?(?=in))
    | \((?P<spared>demon|<TYPE>)s succeed automatically\)
    | \((?:it|@) can have (?:up to|only) (?P<room><COUNT>) creatures? swallowed at a time\)"""
