"""Arcane Hand: a token that takes no turn, and that its caster's features move."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.combat.areas import emanation
from rules.combat.places import may_rest, push_away, shift
from rules.combat.powers import SUMMONED
from rules.engine.initiative import reorder
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.footprint import TOUCH, distance, squares
from rules.state.storing import plain
from rules.systems.fifth import holds, registry
from rules.systems.fifth.granted import feature_named
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Effect, Game, Play
from rules.systems.fifth.model.doing import Landed
from rules.systems.fifth.model.flags import BODILESS, INTERPOSED
from rules.systems.fifth.model.grants import Flag
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Special, Summon
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.resolving.lasting import end_effects, keep, stop_concentrating
from rules.systems.fifth.resolving.preparing import prepare
from rules.systems.fifth.resolving.using import carry_out
from rules.systems.fifth.resolving.zones import beside
from rules.systems.fifth.spells.writing import IDLE, SELF, cannot, hook, whenever
from rules.systems.fifth.statblocks.icons import icon_for

_HAND = "Arcane Hand"
INERT = (
    BODILESS,
    IDLE,
    cannot("react"),
    Flag(name="shares_space"),
    Flag(name="hovers"),
)
UNFEELING = ("charmed", "frightened", "paralyzed", "poisoned", "prone", "stunned", "unconscious")


def _hand_of(game: Game | None, user: str) -> Creature | None:
    hands = (
        one for one in (game.creatures.values() if game else ()) if one.sheet.name.startswith(_HAND)
    )
    return next((one for one in hands if _caster_of(one) == user), None)


def _caster_of(hand: Creature) -> str | None:
    return next((one.source for one in hand.effects if one.name == SUMMONED), None)


@registry.need("near_hand")
def _near_hand(case: Case, need: Need, subject: Creature) -> bool:
    game, hand = case.game, _hand_of(case.game, case.me.id)
    is_other = hand and hand.id != subject.id
    return bool(game and hand and is_other and distance(game.grid, hand, subject) <= need.amount)


@registry.need("in_hand")
def _in_hand(case: Case, need: Need, subject: Creature) -> bool:
    hand = _hand_of(case.game, case.me.id)
    return bool(hand and subject.hold and subject.hold.grappler == hand.id)


@registry.need("in_combat")
def _in_combat(case: Case, need: Need, subject: Creature) -> bool:
    return bool(case.game and case.game.combat)


@registry.special("make_hand")
def _make_hand(play: Play, landed: Landed, outcome: Special) -> None:
    user, had = play[landed.doing.user], set(play.game.creatures)
    sheet = Sheet(
        name=_HAND,
        portrait=icon_for(_HAND, "construct"),
        size="large",
        ac=20,
        max_health=user.max_health,
        speed=0,
        resistances={"poison": "immune", "psychic": "immune"},
        immunities=UNFEELING,
        features=(whenever("Breaks apart", "dropping", SELF, hook("hand_breaks")),),
    )
    near = user.id if landed.doing.figures.choice.lower().startswith("inter") else landed.target
    doing = replace(landed.doing, square=beside(play.game, near, user.at))
    registry.placed[Summon](play, landed._replace(doing=doing), Summon(sheet=plain(sheet)))
    for id in play.game.creatures.keys() - had:
        keep(play, id, Effect(name="An object", grants=INERT))
        if combat := play.game.combat:
            play.change_combat(initiative={k: n for k, n in combat.initiative.items() if k != id})
            reorder(play, tuple(one for one in combat.order if one != id))


@registry.special("hand_breaks")
def _hand_breaks(play: Play, landed: Landed, outcome: Special) -> None:
    if (caster := _caster_of(play[landed.target])) in play.game.creatures:
        stop_concentrating(play, str(caster))


@registry.special("first_gesture")
def _first_gesture(play: Play, landed: Landed, outcome: Special) -> None:
    """The feature that was chosen is used on the spell's target."""
    user = play[landed.doing.user]
    if held := feature_named(user, landed.doing.figures.choice):
        carry_out(play, replace(prepare(user, held), targets=landed.doing.targets))


def _fly(play: Play, user: str, to: str, gap: Callable[[Square], float]) -> None:
    """The user's hand goes to the free place beside that creature which has the least `gap`."""
    game, other = play.game, play[to]
    if (hand := _hand_of(game, user)) is None:
        return
    end_effects(play, hand.id, lambda one: INTERPOSED in one.grants)
    own = set(squares(game.grid, other))
    places = [
        at
        for at in emanation(game, tuple(own), 2 * CELL_FEET)
        if distance(game.grid, other, hand, at) <= TOUCH
        and own.isdisjoint(squares(game.grid, hand, at))
        and may_rest(game, replace(hand, at=at))
    ]
    best = min(places, key=lambda at: (gap(at), at), default=hand.at)
    if best != hand.at:
        shift(play, hand.id, best, "pushed", height=other.elevation)


@registry.special("bring_hand")
def _bring_hand(play: Play, landed: Landed, outcome: Special) -> None:
    """Beside the target, by the shortest flight."""
    if (hand := _hand_of(play.game, landed.doing.user)) and hand.id != landed.target:
        _fly(play, landed.doing.user, landed.target, lambda at: play.game.grid.apart(at, hand.at))


@registry.special("hand_pushes")
def _hand_pushes(play: Play, landed: Landed, outcome: Special) -> None:
    if hand := _hand_of(play.game, landed.doing.user):
        feet = CELL_FEET * (1 + max(landed.doing.figures.mod, 0))
        push_away(play, landed.target, hand.id, feet, "SPELL-1")
        _bring_hand(play, landed, outcome)


@registry.special("hand_grasps")
def _hand_grasps(play: Play, landed: Landed, outcome: Special) -> None:
    if hand := _hand_of(play.game, landed.doing.user):
        holds.grapple(play, hand.id, landed.target, landed.doing.figures.dc)


@registry.special("hand_shields")
def _hand_shields(play: Play, landed: Landed, outcome: Special) -> None:
    """Beside its caster, on the side of the target; or where it is, if that is too far to fly."""
    grid, user, foe = play.game.grid, play[landed.doing.user], play[landed.target]
    if (hand := _hand_of(play.game, user.id)) is None:
        return
    if distance(grid, hand, user) <= outcome.amount + TOUCH:
        _fly(
            play,
            user.id,
            user.id,
            lambda at: sum(grid.apart(x, foe.at) for x in squares(grid, hand, at)),
        )
    keep(play, hand.id, Effect(name="Interposing", source=user.id, grants=(INTERPOSED,)))
