"""What a player is shown of a feature before using it."""

from rules.caching import cached_on_argument
from rules.combat.places import falls_if_pushed
from rules.engine.looks import Icon
from rules.engine.pools import left_in
from rules.engine.previews import AreaOffer, CommandPreview, Fall, Picks, SaveOffer
from rules.systems.fifth.granted import feature_named
from rules.systems.fifth.model.creature import Attempt
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Damage, Grapple, Heal, Push
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.model.using import SHAPES
from rules.systems.fifth.resolving import attacks
from rules.systems.fifth.resolving.aiming import area_of, most_targets, reached_by
from rules.systems.fifth.resolving.paying import attacks_left, slot_levels
from rules.systems.fifth.resolving.saves import chance_to_save, dc_of
from rules.systems.fifth.resolving.wording import describe


def is_harmful(feature: Feature) -> bool:
    aimed = (one for one in feature.outcomes if one.to == "target")
    hurts = any(isinstance(one, Damage | Grapple | Push) for one in aimed)
    return bool(feature.attack or feature.save or hurts)


def icon_of(feature: Feature) -> Icon | None:
    if feature.kind == "item":
        return "flask"
    if any(isinstance(one, Heal) and one.to == "target" for one in feature.outcomes):
        return "heart"
    if feature.attack and not feature.spell:
        return "bow" if feature.attack.kind == "ranged" else "sword"
    return "flame" if feature.aim.at in SHAPES and is_harmful(feature) else None


def picks_of(attempt: Attempt, doing: Doing) -> Picks:
    feature, actor = doing.feature, attempt.actor
    spell, aim = feature.spell, feature.aim
    group = f"Level {spell.level}" if spell and spell.level else "Cantrips" if spell else ""
    # A free casting takes no slot, but the spell as it is known may still take a higher one.
    known = feature_named(actor, feature.name)
    return Picks(
        levels=tuple(slot_levels(actor, known.feature if known else feature)),
        choices=feature.choices,
        targets=(most_targets(doing) or 1) if aim.at == "creatures" else 1,
        targets_per_level=aim.per_step if spell and spell.level else 0,
        repeats=aim.repeats,
        amount=left_in(actor, feature.pool) if feature.pool and not feature.spends else 0,
        attacks=attacks_left(attempt, feature.name) if feature.cost == "attack" else 0,
        ritual=bool(spell and spell.ritual and not attempt.game.combat),
        cost=feature.cost,
        group=group,
        judged=feature.judged,
    )


def foresee(attempt: Attempt, doing: Doing, *, open_statistics: bool) -> CommandPreview:
    game, feature, side = attempt.game, doing.feature, attempt.actor.side
    area = area_of(game, doing)
    reached = tuple(dict.fromkeys(reached_by(game, doing, area)))
    attack, saves = None, []
    if feature.attack and reached:
        # Of several rays, the one that is being aimed.
        latest = doing.targets[-1] if feature.aim.at == "creatures" else reached[0]
        attack = attacks.offer(game, doing, game.creatures[latest], open_statistics)
    for id in reached if feature.save else ():
        assert feature.save
        target, chance = game.creatures[id], None
        if open_statistics or target.side == side:
            chance = 1 - chance_to_save(game, doing, target, None if open_statistics else side)
        saves.append(SaveOffer(id, ABILITIES[feature.save.ability], dc_of(doing), chance))
    falls: tuple[Fall, ...] = ()
    if feet := _feet_pushed(feature):
        pushed = [id for id in reached if id != doing.user]
        falls = falls_if_pushed(attempt, pushed, feet, open_statistics=open_statistics)
    caught = reached if feature.aim.at in SHAPES else ()
    return CommandPreview(
        attack=attack,
        area=AreaOffer(squares=area, creatures=caught) if area else None,
        saves=tuple(saves),
        about="" if feature.judged == "not" else describe(attempt.actor, doing),
        falls=falls,
    )


@cached_on_argument
def _feet_pushed(feature: Feature) -> int:
    return sum(one.feet for one in feature.outcomes if isinstance(one, Push) and not one.pull)
