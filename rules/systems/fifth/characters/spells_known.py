"""A character's spells, as its features change them."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.state.sheet import Pool
from rules.systems.fifth.characters.features.parts import Part, passive
from rules.systems.fifth.characters.making import Known, Making
from rules.systems.fifth.characters.spell_choices import casting_ability
from rules.systems.fifth.characters.tables import spell_slots
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Heal, Push
from rules.systems.fifth.spells import spell_named

FREE_CASTS = "Free casts"
_REPELLED = Push(feet=10, needs=(Need(test="size_at_most", names=("large",)),))


def free_pool(spell: str) -> str:
    """The pool that counts a spell's castings without a slot."""
    return f"{spell} without a slot"


def spell_parts(making: Making) -> Iterator[Part]:
    highest = max(spell_slots(making.class_name, making.level), default=0)
    is_counted = False
    for name, known in making.spells.items():
        feature = spell_named(name)
        assert feature and feature.spell, "only the source's spells are learnt"
        spell, making.sources[feature.name] = feature.spell, known.source
        if known.ability != casting_ability(making.class_name):
            spell = replace(spell, modifier=making.modifier(known.ability))
        if known.free is None:
            spell = replace(spell, slotless=True)
        elif known.free and spell.level > highest:
            spell, feature = replace(spell, slotless=True), replace(feature, uses=known.free)
        elif known.free:
            is_counted = True
            yield Pool(free_pool(feature.name), known.free)
        yield _improved(making, replace(feature, spell=spell), known)
    if is_counted:
        text = "A spell that you may cast without a slot uses those castings first."
        yield passive(FREE_CASTS, Flag(name=FREE_CASTS), kind="class", text=text)


def _improved(making: Making, feature: Feature, known: Known) -> Feature:
    assert feature.spell
    name, is_cantrip = feature.name, feature.spell.level == 0
    damage = next((one for one in feature.outcomes if isinstance(one, Damage)), None)
    if known.source == "Fiendish Vigor":
        return replace(feature, outcomes=(Heal(dice="12", temporary=True),))
    if damage is None:
        return feature
    added = {
        "cha": name in making.chosen.get("agonizing", ())
        or (
            making.has("Elemental Affinity") and damage.type == making.picked("resistance").lower()
        ),
        "wis": is_cantrip and making.has("Potent Spellcasting"),
        "int": making.has("Empowered Evocation") and feature.spell.school == "Evocation",
    }
    # Agonizing Blast is for every beam. The others add to one roll, so are left off darts and rays.
    if not feature.aim.repeats or name in making.chosen.get("agonizing", ()):
        more = "".join(f" + @{ability}" for ability, applies in added.items() if applies)
        better = replace(damage, dice=damage.dice + more)
        feature = replace(
            feature, outcomes=tuple(better if one is damage else one for one in feature.outcomes)
        )
    if name in making.chosen.get("repelling", ()):
        feature = replace(feature, outcomes=(*feature.outcomes, _REPELLED))
    if name in making.chosen.get("spear", ()) and feature.aim.range >= 10:
        aim = replace(feature.aim, range=feature.aim.range + 30 * making.level)
        feature = replace(feature, aim=aim)
    if is_cantrip and making.has("Potent Cantrip"):
        attack, save = feature.attack, feature.save
        feature = replace(
            feature,
            attack=attack and replace(attack, half=True),
            save=save and replace(save, half=True),
        )
    return feature
