"""Glyphs that go off, auras that are laid on another, and cages that close."""

from msgspec.structs import replace

from rules.combat.areas import emanation
from rules.combat.places import may_rest, shift
from rules.engine.conditions import can
from rules.engine.pools import spend
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.footprint import distance_to, squares
from rules.systems.fifth import registry
from rules.systems.fifth.granted import feature_named, holds
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.hooks.spell_zones import end_spell_of
from rules.systems.fifth.marching import march
from rules.systems.fifth.model.creature import Creature, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import MOST_CHOICES, Feature, FollowUp, Outcome
from rules.systems.fifth.model.outcomes import End, Special
from rules.systems.fifth.model.using import SHAPES, Aim
from rules.systems.fifth.resolving.aiming import at_creatures, is_pointed, most_targets
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.lasting import TEN_MINUTES, lay
from rules.systems.fifth.resolving.paying import slot_levels, spends_of
from rules.systems.fifth.resolving.preparing import prepare
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.zones import change_work, work_of
from rules.systems.fifth.spells.writing import SELF, again, hook, lasting

_FARTHEST_PUSH = 40
_STORE = "Store "


def _waiting(game: Game, doing: Doing, outcomes: tuple[Outcome, ...]) -> FollowUp | None:
    """The first follow-up whose needs hold."""
    case = case_of(game, doing, None)
    return next((x for x in outcomes if isinstance(x, FollowUp) and holds(x.needs, case)), None)


@registry.special("spring")
def _spring(play: Play, landed: Landed, outcome: Special) -> None:
    """The user's glyph at the point ends. It lets go of the spell that it holds, or its follow-up
    fills a sphere of `amount` feet."""
    used = landed.doing
    for id, zone in sorted(play.game.zones.items()):
        work = work_of(zone) if (zone.source, zone.at) == (used.user, used.square) else None
        if work and work.stored:
            say(play, used.user, f"has a {zone.name} let go of {work.stored.feature.name}")
            end_spell_of(play, id)
            doing = _let_go(play.game, replace(work.stored, user=used.user, forced=True), zone.at)
            play.push(Use(actor=used.user, doing=doing, phase="begin"))
            return
        burst = work and _waiting(play.game, work.doing, work.terms.outcomes)
        first = work.terms.outcomes[0] if work and burst else None
        if work and burst and isinstance(first, Special) and first.hook == outcome.hook:
            feature = replace(
                work.doing.feature,
                name=f"Glowing {zone.name}"[:80],
                aim=Aim(at="sphere", size=first.amount),
                save=burst.save,
                outcomes=burst.outcomes,
                rounds=TEN_MINUTES,
            )
            say(play, used.user, f"has a {zone.name} go off")
            end_spell_of(play, id)
            doing = replace(work.doing, user=used.user, feature=feature)
            play.push(Use(actor=used.user, doing=doing, phase="begin"))
            return


def _let_go(game: Game, stored: Doing, at: Square) -> Doing:
    """The stored spell, aimed at whoever is nearest to its glyph and needing no concentration."""
    living = (one for one in game.creatures.values() if can(one, "take up space"))
    victim = min(
        living,
        key=lambda one: (distance_to(game.grid, one, at), one.serial),
        default=game.creatures[stored.user],
    )
    aim = stored.feature.aim
    if aim.at == "emanation":
        aim = replace(aim, at="sphere")
    doing = replace(stored, feature=replace(stored.feature, aim=aim, concentration=False))
    if aim.at == "creatures" or is_pointed(aim):
        return at_creatures(doing, (victim.id,) * ((aim.repeats and most_targets(doing)) or 1))
    return replace(doing, square=victim.at)


def _ways_to_store(caster: Creature, spell: Feature, most: int) -> dict[str, tuple[int, str]]:
    """By the words that offer it, each slot up to `most` with each of the spell's own choices."""
    aim = spell.aim
    has_one_aim = aim.at in SHAPES or (aim.at == "creatures" and (aim.repeats or aim.count <= 1))
    if not (spell.spell and has_one_aim) or spell.trigger:
        return {}
    levels = [one for one in slot_levels(caster, spell) if one <= most]
    if not spell.spell.level:
        levels = [0]
    return {
        ", ".join(filter(None, (f"level {level}" if level else "", choice)))[:80]: (level, choice)
        for level in levels
        for choice in spell.choices or ("",)
    }


@registry.special("offer_storing")
def _offer_storing(play: Play, landed: Landed, outcome: Special) -> None:
    """The caster gets a feature for each spell that its new glyph could hold."""
    caster, doing = play[landed.doing.user], landed.doing
    glyphs = (
        id
        for id, zone in play.game.zones.items()
        if (zone.source, zone.name, zone.at) == (caster.id, doing.feature.name, doing.square)
    )
    stores = hook("store", text=max(glyphs, default=""), amount=doing.figures.slot)
    offers = [
        again(
            f"{_STORE}{spell.name}"[:80],
            "long",
            SELF,
            stores,
            End(),
            choices=tuple(filter(None, ways))[:MOST_CHOICES],
            text=f"Casts {spell.name} into the glyph.",
        )
        for spell in caster.sheet.features
        if (ways := _ways_to_store(caster, spell, doing.figures.slot))
    ]
    if offers:
        lay(play, landed, lasting(*offers, name="Inscribing a glyph", until="rest"))
    else:
        say(play, caster.id, "has no spell left that the glyph could hold")


@registry.special("store")
def _store(play: Play, landed: Landed, outcome: Special) -> None:
    """The spell for which the feature is named goes into the zone in `text`, for its slot."""
    caster, used = play[landed.doing.user], landed.doing
    held = feature_named(caster, used.feature.name.removeprefix(_STORE))
    zone = play.game.zones.get(outcome.text)
    ways = _ways_to_store(caster, held.feature, outcome.amount) if held else {}
    picked = used.figures.choice.casefold() if used.feature.choices else ""
    way = next((way for words, way in ways.items() if words.casefold() == picked), None)
    if not (held and way and zone and (work := work_of(zone))):
        raise RefusedError("no_actions", "That slot is spent, or the glyph is gone.", "SPELL-1")
    level, choice = way
    stored = prepare(caster, held, level=level or None, choice=choice)
    spend(play, caster.id, spends_of(stored))
    change_work(play, outcome.text, replace(work, stored=stored))


@registry.special("shun_zone")
def _shun_zone(play: Play, landed: Landed, outcome: Special) -> None:
    """It moves as far as it can from the middle of the zone that gave it the feature."""
    grid = play.game.grid
    middles = [x.at for x in play.game.zones.values() if (x.name, x.source) == landed.doing.holder]
    if middles:
        march(play, landed.target, lambda at: min(grid.feet(at, one) for one in middles))


@registry.special("radiate")
def _radiate(play: Play, landed: Landed, outcome: Special) -> None:
    """The target uses the feature's follow-up, as an emanation of `amount` feet."""
    doing, id = landed.doing, landed.target
    if aura := _waiting(play.game, doing, doing.feature.outcomes):
        feature = Feature(
            name=doing.feature.name,
            magical=True,
            aim=Aim(at="emanation", size=outcome.amount),
            outcomes=aura.outcomes,
        )
        own = Doing(user=id, feature=feature, figures=doing.figures, spared=(id,))
        play.push(Use(actor=id, doing=own, phase="begin"))


@registry.special("expel")
def _expel(play: Play, landed: Landed, outcome: Special) -> None:
    """One that is only partly in the area, or with a `text` anybody, goes just outside it."""
    game, one, area = play.game, play[landed.target], set(landed.area)
    if not outcome.text and area.issuperset(squares(game.grid, one)):
        return
    near = emanation(game, (one.at,), _FARTHEST_PUSH)
    for at in sorted(near, key=lambda at: (game.grid.apart(at, one.at), at)):
        if area.isdisjoint(squares(game.grid, one, at)) and may_rest(game, replace(one, at=at)):
            shift(play, one.id, at, "placed")
            return
