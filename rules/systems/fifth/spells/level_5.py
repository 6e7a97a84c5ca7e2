"""Our table of the spells of level 5."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.model.terms import ABILITIES, CHOSEN
from rules.systems.fifth.spells.shared import (
    ALL_HEALTH,
    CURSES,
    DOMINATION,
    DRIFTS,
    FIGHTING,
    HOSTILE_ACTS,
    OBEYING,
    OUTSIDERS,
    floating_weapon,
    ordeal,
    three_of_a_kind,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    MARK,
    MELEE,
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
    save,
    seen,
    spell,
    whenever,
    zone,
)

_FIST = MELEE, harm("5d8", "force", "2d8")
_GRIP = Repeat(at=("turn_start",), failure=(harm("4d8", CHOSEN, "1d8"),))
_LIFT = need("size_at_most", "huge"), save("str"), lasting("restrained", until="source_end")
_FESTER = whenever("Festering", "turn_end", SELF, save("con"), *three_of_a_kind())
_DISMISS = again(
    "Dismiss",
    "action",
    seen(feet=5),
    of_type(*OUTSIDERS, "undead"),
    save("cha"),
    lasting("incapacitated", name="Dismissed", outlasts=True, until="removed"),
    End(to="self", when="always"),
    left="Taking the token away.",
)
_UNCHARM = again(
    "Break enchantment",
    "action",
    creatures(feet=5),
    End(names=("charmed", "frightened")),
    End(to="self"),
)
_RESTORED = ("exhaustion", "charmed", "petrified", "a curse", "hit point maximum")

SPELLS = {
    "Animate Objects": by_gm(POINT, "Placing the objects.", caster_gets()),
    "Antilife Shell": by_gm(area("emanation", 10), "Keeping the living out.", OUTLINE),
    "Arcane Hand": floating_weapon(
        "Strike with the hand",
        120,
        60,
        *_FIST,
        left="Its pushing, grasping and shielding, and its Hit Points.",
    ),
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
        zone(
            "earth",
            need("holds_nobody"),
            save("dex"),
            harm("8d8", CHOSEN, "1d8"),
            lasting("restrained", _GRIP),
            radius=5,
            affects="enemies",
            at=("turn_start",),
        ),
        choices=("lightning", "thunder", "fire", "cold"),
        left="A creature that walks into the spirit itself.",
    ),
    "Contact Other Plane": spell(
        SELF,
        save("int", dc=15),
        harm("6d6", "psychic"),
        lasting("incapacitated", until="long_rest"),
        left="The answers.",
    ),
    "Contagion": spell(
        ONE,
        save("con"),
        harm("11d8", "necrotic"),
        lasting("poisoned", disadvantage("save", CHOSEN), _FESTER),
        choices=tuple(ABILITIES),
        left="The save that a cure needs.",
    ),
    "Creation": by_gm(POINT, "What is made, and how long it lasts."),
    "Dispel Evil and Good": spell(
        SELF,
        lasting(
            disadvantage("attack", against=True, needs=(of_type(*OUTSIDERS, "undead"),)),
            _UNCHARM,
            _DISMISS,
        ),
        left="Possession, and taking a dismissed token away.",
    ),
    "Dominate Person": spell(SEEN, of_type("humanoid"), *DOMINATION, left=OBEYING),
    "Dream": by_gm(SELF, "The dream, and a nightmare's save."),
    "Flame Strike": spell(
        area("cylinder", 10), half("dex"), harm("5d6", "fire", "1d6"), harm("5d6", "radiant", "1d6")
    ),
    "Geas": spell(SEEN, save("wis"), lasting("charmed"), left="The harm that comes of disobeying."),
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
        *hazard("earth", half("con"), harm("4d10", "piercing", "1d10"), difficult=True),
    ),
    "Legend Lore": by_gm(SELF, "The lore."),
    "Mass Cure Wounds": spell(
        area("sphere", 30, count=6, affects="allies", sight=True), heal("5d8+@mod", "1d8")
    ),
    "Mislead": spell(SELF, lasting("invisible", ends=HOSTILE_ACTS), left="The double."),
    "Modify Memory": spell(
        SEEN,
        save("wis", grants=FIGHTING),
        lasting("charmed", "incapacitated", ends=("damaged",)),
        left="The memory.",
    ),
    "Passwall": by_gm(point(), "Opening the wall.", OUTLINE),
    "Planar Binding": spell(ONE, of_type(*OUTSIDERS), save("cha"), MARK, left=OBEYING),
    "Raise Dead": spell(ONE, heal("1", revives=True), ordeal()),
    "Reincarnate": spell(
        ONE, of_type("humanoid"), heal(ALL_HEALTH, revives=True), left="The new species."
    ),
    "Scrying": by_gm(SELF, "The save, and what is seen.", MARK),
    "Seeming": spell(
        seen(ANY_NUMBER), save("cha", unwilling=True), MARK, left="Who sees through the disguises."
    ),
    "Summon Dragon": by_gm(point(), "Placing the spirit.", caster_gets()),
    "Telekinesis": spell(
        SEEN,
        *_LIFT,
        caster_gets(again("Seize by thought", "action", seen(feet=60), *_LIFT), name="Telekinetic"),
        left="Moving the target, and objects.",
    ),
    "Telepathic Bond": by_gm(creatures(8), "What passes between them.", MARK),
    "Teleportation Circle": by_gm(area("sphere", 5), "The journey.", OUTLINE),
    "Tree Stride": by_gm(SELF, "Moving from tree to tree.", MARK),
    "Wall of Force": by_gm(
        area("wall", 100), "Stopping what would pass, and other shapes.", OUTLINE
    ),
    "Wall of Stone": spell(
        area("wall", 100),
        zone("earth", obscures="heavily"),
        left="Stopping what would pass, other shapes, and its Hit Points.",
    ),
}
