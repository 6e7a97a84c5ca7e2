"""Phrases for a creature's own ways of moving and changing, and for what follows its moves."""

from typing import Literal

from rules.systems.fifth.model.feature import Feature, FollowUp, Lasting, Zone
from rules.systems.fifth.model.grants import Grant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import End, Extra, Heal, Push, Special, Teleport, Use
from rules.systems.fifth.model.using import Aim, Duration, Moment, Save
from rules.systems.fifth.statblocks.text.draft import (
    SELF,
    Draft,
    Match,
    NotUnderstoodError,
    Part,
    Phrases,
    recurring,
)
from rules.systems.fifth.statblocks.text.effects import hurts
from rules.systems.fifth.statblocks.text.names import named
from rules.systems.fifth.statblocks.wording import dice, number, pattern

phrase = PHRASES = Phrases()
_ANYWHERE = 5000
_MODES: tuple[Literal["walk", "fly", "swim", "climb"], ...] = ("walk", "fly", "swim", "climb")


@phrase("jumps up to <feet:N> feet by spending 10 feet of movement")
def _leap(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(at="point", range=int(found["feet"]), sight=True)
    draft.require(Need(test="feet_left", of="self", amount=10))
    draft.add(Special, hook="bound", to="target")


@phrase(
    """(?:moves|(?P<swims>swims)) up to (?P<half>half)? its (?:swim)? speed (?:or burrow speed)?
    straight toward an enemy it can (?:see|sense)"""
)
def _rush(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(range=_ANYWHERE)
    draft.require(Need(test="hostile"), *[Need(test="in_water", of="self")] * bool(found["swims"]))
    mode, percent = "swim" if found["swims"] else "walk", 50 if found["half"] else 100
    draft.add(Special, hook="rush", to="target", text=mode, amount=percent)


@phrase("takes the dash and disengage actions")
def _hasten(draft: Draft, _: Match) -> None:
    draft.feature["aim"] = SELF
    draft.add(Special, hook="take", text="dash")
    draft.add(Special, hook="take", text="disengage")


@phrase("at the end of this movement @ can take the hide action")
def _prowl(draft: Draft, _: Match) -> None:
    draft.latest(Extra)
    hides = End(), Special(hook="take_action", text="hide")
    hide = Feature(name="Hide after prowling", cost="free", aim=SELF, outcomes=hides)
    draft.add(Lasting, name="Prowling", duration=Duration(until="this_turn"), features=(hide,))


@phrase("at the end of this movement @ creates <ANY> in a <feet:N> feet emanation <ANY> itself")
def _shock_wave(draft: Draft, found: Match) -> None:
    draft.latest(Extra)
    draft.add(FollowUp, burst=int(found["feet"]), outcomes=[])


@phrase(
    """creatures in that area lose concentration and if <size:SIZE> or smaller have the prone
    condition"""
)
def _shaken(draft: Draft, found: Match) -> None:
    small = (Need(test="size_at_most", names=(found["size"],)),)
    falls = Lasting(conditions=("prone",), needs=small)
    draft.latest(FollowUp).extend("outcomes", Special(hook="distract"), falls)


@phrase("each creature within <feet:N> feet of the space it left takes (?P<harm><HURT>)")
def _wake(draft: Draft, found: Match) -> None:
    draft.latest(Teleport)
    draft.add(FollowUp, to="target", burst=int(found["feet"]), outcomes=hurts(found["harm"]))


@phrase(
    """<ability:ABILITY> saving throw: dc <dc:N> each creature in a <feet:N> feet emanation
    originating from @ at its destination space"""
)
def _arrival(draft: Draft, found: Match) -> None:
    draft.latest(Teleport)
    draft.save = Part(Save, ability=found["ability"][:3], dc=int(found["dc"]))
    blast = draft.add(FollowUp, to="self", burst=int(found["feet"]), save=draft.save, outcomes=[])
    draft.outcomes, draft.subject = blast["outcomes"], "target"


@phrase("teleports itself or a willing [a-z]+? within <ANY> up to <feet:N> feet to <ANY> can see")
def _teleport_either(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(at="point", range=int(found["feet"]), sight=True)
    draft.add(Teleport, to="target")
    draft.doubted = True


@phrase(
    "teleports from the material plane to the ethereal plane or vice versa",
    """and up to <count:COUNT> willing creatures within 5 feet of it teleport to the ethereal plane
    from the material plane or vice versa""",
)
def _phase(draft: Draft, found: Match) -> None:
    count = found.groupdict().get("count")
    draft.feature["aim"] = Aim(count=number(count)) if count else SELF
    if count:
        draft.require(Need(test="hostile", unless=True))
        draft.add(Special, hook="phase", to="target", needs=(Need(test="source", unless=True),))
    draft.add(Special, hook="phase", to="self")


@phrase(
    """pulls one creature within <range:N> feet of itself that is <name:CONDITION> by its <ANY>
    up to <feet:N> feet straight toward itself"""
)
def _reel_one(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(range=int(found["range"]))
    draft.require(Need(test="from_me", names=(found["name"],)))
    draft.add(Push, to="target", feet=int(found["feet"]), pull=True)


@phrase("immediately after dealing damage to a creature that (?:is|was) already bloodied")
def _rampage(draft: Draft, _: Match) -> None:
    draft.on("dealt_damage")
    draft.require(Need(test="was_bloodied"))


@phrase(
    """if @ has at least one creature charmed or grappled it uses (?P<names>.+?) and regains
    <amount:AMOUNT> hit points"""
)
def _drain(draft: Draft, found: Match) -> None:
    name = named(draft.known, found["names"])[0]
    other = next(each for each in draft.known.values() if each.name == name)
    draft.feature["aim"] = other.aim
    draft.require(Need(test="from_me", names=("charmed", "grappled")))
    draft.add(Use, feature=name, to="target")
    draft.add(Heal, dice=dice(found["amount"]), to="self")


@phrase("magical darkness fills a <feet:N> feet emanation originating from @")
def _gloom(draft: Draft, found: Match) -> None:
    draft.feature["aim"] = Aim(at="emanation", size=int(found["feet"]), range=0)
    draft.add(Zone, obscures="darkness", when="always", to="target")


@phrase("this effect lasts while @ maintains concentration on it up to <minutes:N> minutes")
def _concentrated(draft: Draft, found: Match) -> None:
    draft.feature.update(concentration=True, rounds=10 * max(int(found["minutes"]), 1))


@phrase("darkvision can't penetrate this area and no light can illuminate it")
def _as_darkness_does(draft: Draft, _: Match) -> None:
    draft.latest(Zone)


@phrase("and its light have the invisible condition until @'s concentration ends .* attack roll .*")
def _vanish(draft: Draft, _: Match) -> None:
    draft.feature.update(aim=SELF, concentration=True)
    draft.add(Lasting, conditions=("invisible",), duration=Duration(ends=("attacks",)))
    draft.doubted = True


@phrase("sets itself ablaze or extinguishes its flames")
def _ablaze(draft: Draft, _: Match) -> None:
    draft.feature.update(aim=SELF, choices=("Ablaze", "Out"))
    draft.add(End, names=(draft.name,), needs=(Need(test="choice", names=("Out",)),))


@phrase("while ablaze @ sheds bright light in a <bright:N> feet <ANY> additional <dim:N> feet")
def _blazing(draft: Draft, found: Match) -> None:
    feet = min(int(found["bright"]) + int(found["dim"]), 100)
    draft.add(Special, hook="glow", amount=feet, needs=(Need(test="choice", names=("Ablaze",)),))


@phrase("the spell ends early if @ starts or ends its turn in bright light")
def _fades_in_light(draft: Draft, _: Match) -> None:
    lit = (
        Need(test="condition", of="self", names=(draft.name,)),
        Need(test="brightly_lit", of="self"),
    )
    moments: dict[Moment, str] = {"turn_start": "fade", "turn_end": "fade at last"}
    for moment, words in moments.items():
        name, ends = f"{draft.name[:60]} {words}", [End(names=(draft.name,))]
        draft.companions.append(recurring(name, moment, ends, needs=lit, kind="trait"))


def _offer_forms(draft: Draft, forms: dict[str, list[Grant]]) -> None:
    forms |= {"True": []}
    draft.feature.update(aim=SELF, choices=tuple(forms))
    draft.add(End, names=tuple(f"{name} form" for name in forms))
    for name, grants in forms.items():
        chosen = (Need(test="choice", names=(name,)),)
        draft.add(Lasting, name=f"{name} form", needs=chosen, grants=grants)


@phrase("shapeshifts to resemble (?P<forms>an? [a-z]+ \\(.+\\)) or it returns to its true form$")
def _creeping_forms(draft: Draft, found: Match) -> None:
    forms: dict[str, list[Grant]] = {}
    for name, listed in pattern(r"(?:or)? a ([a-z]{1,20}) \( ([^)]+) \)").findall(found["forms"]):
        pairs = pattern("(fly|swim|climb)? (<N>) feet").findall(listed)
        feet = {mode or "walk": min(int(far), 300) for mode, far in pairs}
        forms[name.title()] = [
            SpeedGrant(mode=x, at_least=feet.get(x, 0), at_most=feet.get(x, 0)) for x in _MODES
        ]
    _offer_forms(draft, forms)


@phrase("shapeshifts to resemble a <ANY> object while retaining its game statistics or <ANY> form$")
def _object_form(draft: Draft, _: Match) -> None:
    _offer_forms(draft, {"Object": []})


@phrase(
    "'?(?:it)?s game statistics are the same in each form except for its speed",
    """'?(?:it)?s game statistics are the same in each form except its (?P<fly>fly) speed is <ANY>
    true form""",
)
def _same_but_for_speed(draft: Draft, found: Match) -> None:
    forms = [x for x in draft.outcomes if isinstance(x, Part) and x.struct is Lasting]
    if found.groupdict().get("fly"):
        for form in (x for x in forms if x.get("name") != "True form"):
            form.extend("grants", SpeedGrant(mode="fly", at_most=0))
    elif not any(form.get("grants") for form in forms):
        raise NotUnderstoodError
