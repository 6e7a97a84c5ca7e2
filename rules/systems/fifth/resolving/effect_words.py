"""An effect in words, for its bearer's card. Its DC is its giver's secret, so is left out."""

from collections.abc import Iterator

from rules.systems.fifth.model import grants
from rules.systems.fifth.model.creature import Effect
from rules.systems.fifth.model.terms import ABILITIES, ABILITY_LABELS

_ROLLS = {
    "d20": "d20 rolls",
    "attack": "attacks",
    "save": "saves",
    "check": "checks",
    "death_save": "death saves",
    "concentration": "saves to concentrate",
}
_UNTIL = {
    "source_start": "its giver’s next turn starts",
    "source_end": "its giver’s next turn ends",
    "target_start": "its next turn starts",
    "target_end": "its next turn ends",
    "this_turn": "this turn ends",
    "released": "it is let go",
    "long_rest": "a Long Rest",
}


def effect_words(effect: Effect) -> str:
    parts = [f"from {effect.origin}"] if effect.origin not in effect.name else []
    for grant in effect.grants:
        parts += (words + (" at times" if grant.needs else "") for words in _grant(grant))
    parts += (one.name for one in effect.features if one.name != effect.name)
    if effect.repeat and effect.repeat.save:
        parts.append(f"a {ABILITIES[effect.repeat.save.ability]} save can end it")
    if effect.sustained:
        parts.append("while its giver concentrates")
    if effect.lasts in _UNTIL:
        parts.append(f"until {_UNTIL[effect.lasts]}")
    return ", ".join(parts)


def _grant(grant: grants.Grant) -> Iterator[str]:
    match grant:
        case grants.RollGrant():
            only = " and ".join(ABILITY_LABELS.get(one, one.title()) for one in grant.only)
            rolls = (
                f"{only} {_ROLLS.get(grant.on, grant.on)}{' against it' * grant.against}".strip()
            )
            if grant.amount:
                yield f"+{grant.amount} to {rolls}".replace("+-", "-")
            if grant.edge:
                yield f"{grant.edge.title()} on {rolls}"
            if grant.fails:
                yield f"fails {rolls}"
        case grants.ArmourGrant():
            yield f"{grant.bonus:+} AC" if grant.bonus else "a better base AC"
        case grants.SpeedGrant():
            yield f"{grant.feet:+} ft of Speed" if grant.feet else "a changed Speed"
        case grants.ResistanceGrant():
            yield f"{grant.how} to {' and '.join(grant.types) or 'all'} damage"
        case grants.ImmunityGrant():
            yield f"cannot be {' or '.join(map(str.title, grant.conditions))}"
        case grants.DamageGrant():
            yield f"{grant.dice} more {grant.type}".strip() + " damage on a hit"
        case grants.ForbidGrant():
            yield f"cannot {' or '.join(grant.what)}"
