"""Phrases for traits that act at some moment: on a hit, a wound, a death or a turn."""

from msgspec.structs import replace

from rules.systems.fifth.bodies import REGENERATED
from rules.systems.fifth.model.feature import Lasting
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, Heal, Special
from rules.systems.fifth.model.using import Aim, Duration, Save
from rules.systems.fifth.statblocks.text.draft import (
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.text.effects import hurts
from rules.systems.fifth.statblocks.text.names import named
from rules.systems.fifth.statblocks.text.requirements import ABLE, HELD, any_of
from rules.systems.fifth.statblocks.text.traits import WHILE_ABLE
from rules.systems.fifth.statblocks.wording import all_of, dice

phrase = PHRASES = Phrases()


@phrase("if @ fails a saving throw it can choose to succeed instead")
def _legendary_resistance(draft: Draft, _: Match) -> None:
    draft.on("fails_save")
    draft.feature["cost"] = "free"
    draft.add(Alter, how="succeed")


@phrase(
    """if damage reduces @ to 0 hit points it (?:makes|must make) a <ability:ABILITY> saving throw
    (?:\\(dc|with a dc of) <dc:N> (?:plus|\\+) the damage taken \\)? unless the damage is
    <type:DAMAGE>
    or from a critical hit"""
)
def _fortitude(draft: Draft, found: Match) -> None:
    draft.on("dropping")
    draft.feature["save"] = Save(ability=found["ability"][:3], dc=int(found["dc"]))  # type: ignore[arg-type]
    draft.require(
        Need(test="damage_type", names=(found["type"],), unless=True),
        Need(test="critical", unless=True),
    )


@phrase("on a success(?:ful save)? @ drops to 1 hit point instead")
def _stays_up(draft: Draft, _: Match) -> None:
    if "trigger" not in draft.feature:
        raise NotUnderstoodError
    draft.add(Alter, how="cancel", when="miss")


@phrase(
    """regains <amount:N> hit points at the start of (?:each of its turns|its turn) (?P<up>if
    it has at least 1 hit point)?"""
)
def _regeneration(draft: Draft, found: Match) -> None:
    draft.on("turn_start")
    standing = (Need(test="health_at_most", of="self", unless=True),) if found["up"] else ()
    draft.add(Heal, dice=found["amount"], needs=standing)


_SEARED = "Not regenerating"


@phrase(
    """if @ takes (?P<types><DAMAGE>(?:or<DAMAGE>)*) damage this trait doesn't function
    (?:on|at the start of) @'s next turn"""
)
def _seared(draft: Draft, found: Match) -> None:
    draft.latest(Heal).extend(
        "needs", Need(test="condition", of="self", names=(_SEARED, REGENERATED), unless=True)
    )
    seared = Lasting(name=_SEARED, duration=Duration(until="target_end"))
    burnt = (Need(test="damage_type", names=all_of("DAMAGE", found["types"])),)
    draft.companions.append(
        recurring(f"{draft.name} stops"[:80], "damaged", [seared], needs=burnt, kind="trait")
    )


@phrase("dies only if it starts its turn with 0 hit points and doesn't regenerate")
def _hard_to_kill(draft: Draft, _: Match) -> None:
    draft.latest(Heal)
    draft.feature.extend("grants", Part(Flag, name="lingers"))
    draft.add(Special, hook="slay_if_down")


@phrase("(?:explodes when it dies|when @ dies it explodes (?:in a burst of [a-z]+$)?)")
def _death_burst(draft: Draft, _: Match) -> None:
    draft.on("death")


@phrase(f"emanates an aura in a <feet:N> feet emanation {WHILE_ABLE}")
def _aura(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(range=int(found["feet"]))
    draft.require(ABLE)


@phrase(
    f"""at the (?P<edge>start|end) of each of @'s turns each creature (?P<chosen>of @'s choice)?
    (?:in a <feet:N> feet emanation originating from @|within <near:N> feet of it)
    takes (?P<harm><HURT>) (?P<able>{WHILE_ABLE})?"""
)
def _harmful_aura(draft: Draft, found: Match) -> None:
    aim = Aim(at="emanation", size=int(found["feet"] or found["near"]), range=0, affects="others")
    draft.on(
        "turn_start" if found["edge"] == "start" else "turn_end",
        replace(aim, affects="enemies") if found["chosen"] else aim,
    )
    draft.outcomes += hurts(found["harm"])
    draft.require(*([ABLE] if found["able"] else []))


@phrase("takes (?P<harm><HURT>) if it ends its turn inside an object")
def _inside_an_object(draft: Draft, found: Match) -> None:
    draft.on("turn_end")
    draft.outcomes += hurts(found["harm"])
    draft.require(Need(test="inside_an_object", of="self"))


@phrase("creatures and flammable objects in the emanation (?=starts? burning)")
def _everybody(draft: Draft, _: Match) -> None:
    draft.subject = "target"


@phrase(
    """at the start of each of its turns @ deals <amount:AMOUNT> <type:DAMAGE> damage to any
    creature (?P<both>it is grappling or any creature)? grappling it"""
)
def _barbs(draft: Draft, found: Match) -> None:
    draft.on("turn_start", Aim(at="emanation", size=60, range=0, affects="others"))
    holders = [replace(HELD, of="self"), *([HELD] if found["both"] else [])]
    draft.require(any_of(*holders))
    draft.add(Damage, dice=dice(found["amount"]), type=found["type"])


@phrase(
    """a creature that (?:touches @ or)? hits (?:@|it) with a melee attack (?:roll)? (?:while
    within <feet:N> feet of it)? (?=takes)"""
)
def _thorns(draft: Draft, found: Match) -> None:
    draft.on("is_hit", Aim(range=int(found["feet"] or 60)))
    draft.require(Need(test="attack", names=("melee",)))


@phrase("if @ takes <type:DAMAGE> damage (?=it)")
def _when_hurt(draft: Draft, found: Match) -> None:
    if "trigger" in draft.feature:
        raise NotUnderstoodError
    draft.on("damaged")
    draft.require(Need(test="damage_type", names=(found["type"],)))


@phrase(
    """whenever @ is subjected to <type:DAMAGE> damage it (?:takes no damage and instead)?
    regains <ANY> damage dealt"""
)
def _absorption(draft: Draft, found: Match) -> None:
    draft.on("taking_damage")
    draft.require(Need(test="damage_type", names=(found["type"],)))
    draft.add(Special, hook="absorb", text=found["type"])


@phrase("takes <amount:N> <type:DAMAGE> damage (?:if|when) it starts its turn in sunlight")
def _sunburn(draft: Draft, found: Match) -> None:
    burn = Damage(dice=found["amount"], type=found["type"])
    sunlit = (Need(test="sunlit", of="self"),)
    draft.companions.append(
        recurring(f"{draft.name} burns"[:80], "turn_start", [burn], needs=sunlit, kind="trait")
    )


@phrase(
    """if @ moves at least <feet:N> feet straight toward an? (?:target|creature) and then hits
    it with (?:an?|its) (?P<names>.+?) (?:attack)? on the same turn"""
)
def _charge(draft: Draft, found: Match) -> None:
    names = named(draft.known, found["names"])
    draft.on("hit", Aim(range=60))
    draft.require(
        Need(test="feature", names=names), Need(test="charged", amount=int(found["feet"]))
    )
