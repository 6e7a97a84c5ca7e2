"""Glyphs that go off, auras that are laid on another, and cages that close."""

from msgspec.structs import replace

from rules.combat.areas import emanation
from rules.combat.places import may_rest, shift
from rules.state.footprint import squares
from rules.systems.fifth import registry
from rules.systems.fifth.granted import holds
from rules.systems.fifth.hooks.spell_effects import say
from rules.systems.fifth.hooks.spell_zones import end_spell_of
from rules.systems.fifth.marching import march
from rules.systems.fifth.model.creature import Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.feature import Feature, FollowUp, Outcome
from rules.systems.fifth.model.outcomes import Special
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.resolving.harm import case_of
from rules.systems.fifth.resolving.lasting import TEN_MINUTES
from rules.systems.fifth.resolving.using import Use
from rules.systems.fifth.resolving.zones import work_of

_FARTHEST_PUSH = 40


def _waiting(game: Game, doing: Doing, outcomes: tuple[Outcome, ...]) -> FollowUp | None:
    """The first follow-up whose needs hold."""
    case = case_of(game, doing, None)
    return next((x for x in outcomes if isinstance(x, FollowUp) and holds(x.needs, case)), None)


@registry.special("spring")
def _spring(play: Play, landed: Landed, outcome: Special) -> None:
    """The user's glyph at the point ends, and its follow-up fills a sphere of `amount` feet."""
    used = landed.doing
    for id, zone in sorted(play.game.zones.items()):
        work = work_of(zone) if (zone.source, zone.at) == (used.user, used.square) else None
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
