"""Our table of the spells of level 9."""

from rules.systems.fifth.model.feature import Repeat
from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.spells import shapes, storms
from rules.systems.fifth.spells.shared import (
    ALL_HEALTH,
    CLEANSE,
    CURSES,
    LINES,
    OUT_OF_REACH,
)
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    ELUSIVE,
    FAR,
    MARK,
    ONE,
    OUTLINE,
    SEEN,
    SELF,
    advantage,
    again,
    area,
    by_gm,
    cannot,
    caster_gets,
    chose,
    creatures,
    half,
    harm,
    heal,
    hook,
    lasting,
    need,
    once,
    point,
    save,
    seen,
    spell,
    zone,
)

_METEOR = half("dex"), harm("20d6", "fire"), harm("20d6", "bludgeoning")
_NEXT_METEOR = again(
    "Another meteor",
    "free",
    area("sphere", 40, FAR, sight=True),
    need("from_me", "Struck by a meteor", unless=True),
    *_METEOR,
    lasting(name="Struck by a meteor", until="this_turn", when="always"),
    once("use_up", amount=3),
)
_MEND = End(names=("charmed", "frightened", "paralyzed", "poisoned", "stunned"))

_NO_ESCAPE = cannot("teleport")


SPELLS = {
    "Astral Projection": by_gm(creatures(9), "The journey.", MARK),
    "Foresight": spell(ONE, hook("end_earlier"), lasting(advantage("d20"), ELUSIVE)),
    "Gate": by_gm(point(), "Where it leads, and who comes through.", OUTLINE),
    "Imprisonment": spell(
        SEEN,
        need("from_me", "Proof against the prison", unless=True),
        save("wis"),
        lasting("restrained", _NO_ESCAPE, needs=chose("chaining")),
        lasting("unconscious", _NO_ESCAPE, needs=chose("slumber")),
        lasting(*OUT_OF_REACH, _NO_ESCAPE, needs=chose("another prison")),
        lasting(name="Proof against the prison", until="long_rest", when="miss"),
        choices=("chaining", "slumber", "another prison"),
    ),
    "Mass Heal": spell(seen(ANY_NUMBER), hook("share_healing", amount=700), CLEANSE),
    "Meteor Swarm": spell(
        area("sphere", 40, sight=True),
        *_METEOR,
        lasting(name="Struck by a meteor", until="this_turn", when="always"),
        caster_gets(_NEXT_METEOR, until="this_turn"),
    ),
    "Power Word Heal": spell(SEEN, heal(ALL_HEALTH), _MEND, hook("stand_up")),
    "Power Word Kill": spell(SEEN, hook("slay_or_harm", dice="12d12", text="psychic", amount=100)),
    "Prismatic Wall": spell(
        area("wall", 90, ring=15),
        zone(
            "magic",
            hook("prismatic_layers"),
            obscures="heavily",
            light=200,
            affects="enemies",
            at=("enters",),
        ),
        zone(
            "light",
            need("condition", "blinded", unless=True),
            save("con"),
            lasting("blinded", rounds=10),
            radius=20,
            affects="enemies",
            at=("enters", "turn_start"),
        ),
        caster_gets(afterwards=(hook("remove_faces"),)),
        once("raise_faces"),
        choices=(*LINES, "ring"),
    ),
    "Shapechange": shapes.SHAPECHANGE,
    "Storm of Vengeance": storms.STORM_OF_VENGEANCE,
    "Time Stop": by_gm(SELF, "Handing the caster its extra turns."),
    "True Polymorph": shapes.TRUE_POLYMORPH,
    "True Resurrection": spell(ONE, heal(ALL_HEALTH, revives=True), End(names=CURSES)),
    "Weird": spell(
        area("sphere", 30, affects="enemies"),
        half("wis"),
        harm("10d10", "psychic"),
        lasting("frightened", Repeat(save=save("wis"), failure=(harm("5d10", "psychic"),))),
    ),
    "Wish": by_gm(SELF, "All of it."),
}
