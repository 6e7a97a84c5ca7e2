"""Our table of the spells of level 5."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.spells import forces, walls
from rules.systems.fifth.spells.shared import (
    ALL_HEALTH,
    CURSES,
    DRIFTS,
    ELEMENTS,
    FIGHTING,
    HOSTILE_ACTS,
    LINES,
    OUTSIDERS,
    SENT_AWAY,
    domination,
    ordeal,
    three_of_a_kind,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    FAR,
    MARK,
    ONE,
    OUTLINE,
    POINT,
    SAVE_ENDS,
    SEEN,
    SELF,
    again,
    area,
    by_gm,
    caster_gets,
    chose,
    creatures,
    disadvantage,
    half,
    harm,
    hazard,
    heal,
    hook,
    lasting,
    need,
    of_type,
    point,
    resists,
    save,
    seen,
    spell,
    whenever,
    zone,
)

_GRIP = Repeat(at=("turn_start",), failure=(harm("4d8", CHOSEN, "1d8"),))
_FESTER = whenever("Festering", "turn_end", SELF, save("con"), *three_of_a_kind())
_DISMISS = again(
    "Dismiss",
    "action",
    seen(feet=5),
    of_type(*OUTSIDERS, "undead"),
    save("cha"),
    SENT_AWAY,
    End(to="self", when="always"),
)
_UNCHARM = again(
    "Break enchantment",
    "action",
    creatures(feet=5),
    End(names=("charmed", "frightened", "Possession")),
    End(to="self"),
)
_RESTORED = ("exhaustion", "charmed", "petrified", "a curse", "hit point maximum")

_OBJECTS = ("medium", "large", "huge")
_PUNISH = again(
    "Punish disobedience",
    "free",
    creatures(feet=FAR),
    need("from_me", "Geas"),
    need("from_me", "Punished", unless=True),
    harm("5d10", "psychic"),
    lasting(name="Punished", until="long_rest"),
)
_SEIZE = need("holds_nobody"), save("dex"), harm("8d8", CHOSEN, "1d8"), lasting("restrained", _GRIP)
_SOLID = (*LINES, "ring")


SPELLS = {
    "Animate Objects": spell(
        POINT,
        *(
            hook("summon", text="object", dice=f"@mod/{counts}", needs=chose(size))
            for counts, size in enumerate(_OBJECTS, 1)
        ),
        choices=_OBJECTS,
    ),
    "Antilife Shell": spell(
        area("emanation", 10),
        zone("magic", bars=(of_type("construct", "undead", unless=True),)),
        left="Ending it when it is forced over a creature.",
    ),
    "Arcane Hand": forces.ARCANE_HAND,
    "Awaken": by_gm(ONE, "The awakened mind.", MARK),
    "Cloudkill": spell(
        area("sphere", 20),
        *hazard("poison", half("con"), harm("5d8", "poison", "1d8"), obscures="heavily"),
        DRIFTS,
    ),
    "Commune": by_gm(SELF, "The answers."),
    "Commune with Nature": by_gm(SELF, "What is learnt."),
    "Cone of Cold": spell(area("cone", 60), half("con"), harm("8d8", "cold", "1d8")),
    "Conjure Elemental": spell(
        POINT,
        zone("earth", *_SEIZE, radius=5, affects="enemies", at=("turn_start",)),
        zone("earth", *_SEIZE, affects="enemies", at=("enters",)),
        choices=("lightning", "thunder", "fire", "cold"),
    ),
    "Contact Other Plane": spell(
        SELF,
        save("int", dc=15),
        harm("6d6", "psychic"),
        lasting("incapacitated", until="long_rest"),
    ),
    "Contagion": spell(
        ONE,
        save("con"),
        harm("11d8", "necrotic"),
        lasting("poisoned", disadvantage("save", CHOSEN), _FESTER, Flag(name="stubborn_poison")),
        choices=tuple(ABILITIES),
    ),
    "Creation": by_gm(POINT, "What is made, and how long it lasts."),
    "Dispel Evil and Good": spell(
        SELF,
        lasting(
            disadvantage("attack", against=True, needs=(of_type(*OUTSIDERS, "undead"),)),
            _UNCHARM,
            _DISMISS,
        ),
    ),
    "Dominate Person": domination(5, of_type("humanoid")),
    "Dream": by_gm(SELF, "The dream, and a nightmare's save."),
    "Flame Strike": spell(
        area("cylinder", 10), half("dex"), harm("5d6", "fire", "1d6"), harm("5d6", "radiant", "1d6")
    ),
    "Geas": spell(
        SEEN,
        save("wis"),
        lasting("charmed"),
        caster_gets(_PUNISH, name="Holding a geas", when="hit"),
    ),
    "Greater Restoration": spell(
        ONE,
        End(names=(CHOSEN,), needs=chose("charmed", "petrified")),
        End(names=CURSES, needs=chose("a curse")),
        hook("restore", needs=chose("exhaustion", "hit point maximum")),
        choices=_RESTORED,
    ),
    "Hallow": by_gm(area("sphere", 60), "Whom it bars, and its other effect.", OUTLINE),
    "Hold Monster": spell(seen(1, 1), save("wis"), lasting("paralyzed", SAVE_ENDS)),
    "Insect Plague": spell(
        area("sphere", 20),
        *hazard(
            "earth",
            half("con"),
            harm("4d10", "piercing", "1d10"),
            difficult=True,
            obscures="lightly",
        ),
    ),
    "Legend Lore": by_gm(SELF, "The lore."),
    "Mass Cure Wounds": spell(
        area("sphere", 30, count=6, affects="allies", sight=True), heal("5d8+@mod", "1d8")
    ),
    "Mislead": spell(SELF, lasting("invisible", ends=HOSTILE_ACTS), left="The double."),
    "Modify Memory": spell(
        SEEN,
        save("wis", grants=FIGHTING),
        lasting("charmed", "incapacitated", ends=("damaged", "targeted")),
    ),
    "Passwall": by_gm(point(), "Opening the wall.", OUTLINE),
    "Planar Binding": spell(ONE, of_type(*OUTSIDERS), save("cha"), MARK),
    "Raise Dead": spell(ONE, heal("1", revives=True), ordeal()),
    "Reincarnate": spell(
        ONE, of_type("humanoid"), heal(ALL_HEALTH, revives=True), left="The new species."
    ),
    "Scrying": by_gm(SELF, "The save, and what is seen.", MARK),
    "Seeming": spell(seen(ANY_NUMBER), save("cha", unwilling=True), MARK),
    "Summon Dragon": spell(
        point(),
        hook("summon", text="dragon"),
        caster_gets(resists(CHOSEN)),
        choices=(*ELEMENTS, "poison"),
    ),
    "Telekinesis": forces.TELEKINESIS,
    "Telepathic Bond": by_gm(creatures(8), "What passes between them.", MARK),
    "Teleportation Circle": by_gm(area("sphere", 5), "The journey.", OUTLINE),
    "Tree Stride": by_gm(SELF, "Moving from tree to tree.", MARK),
    "Wall of Force": spell(
        area("wall", 100, ring=10),
        zone("magic", stops="everything"),
        choices=_SOLID,
        left="Ending it when Disintegrate is aimed at it.",
    ),
    "Wall of Stone": walls.WALL_OF_STONE,
}
