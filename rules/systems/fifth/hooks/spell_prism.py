"""Prismatic Wall: what its layers stop, and what breaks each.

Its zone's `@amount` counts the broken layers. Nobody sees into the wall, so a token on each of its
faces takes the attacks that are aimed at it.
"""

from hashlib import blake2s

from msgspec.structs import replace

from rules.combat.areas import emanation
from rules.combat.powers import SUMMONED
from rules.engine.effects import relieve
from rules.grid.grid import CELL_FEET
from rules.state.footprint import squares
from rules.state.game import MOST_CREATURES
from rules.state.height import placed_at
from rules.state.sides import NEUTRAL
from rules.systems.fifth import registry
from rules.systems.fifth.barriers import PRISM, prisms_between
from rules.systems.fifth.hooks.spell_effects import overcomes, say
from rules.systems.fifth.hooks.spell_hand import UNFEELING
from rules.systems.fifth.hooks.spell_strikes import RAYS, follow_with
from rules.systems.fifth.hooks.spell_walls import OBJECT
from rules.systems.fifth.model.creature import Creature, Effect, Game, Play
from rules.systems.fifth.model.doing import Doing, Landed
from rules.systems.fifth.model.outcomes import Damage, Special
from rules.systems.fifth.model.sheet import Sheet
from rules.systems.fifth.model.terms import CHOSEN
from rules.systems.fifth.model.using import SHAPES, Aim
from rules.systems.fifth.resolving import formulas
from rules.systems.fifth.resolving.aiming import is_pointed
from rules.systems.fifth.resolving.lasting import end_effects
from rules.systems.fifth.resolving.phased import pending
from rules.systems.fifth.resolving.wounds import Wound
from rules.systems.fifth.resolving.zones import change_work, work_of
from rules.systems.fifth.spells.writing import SELF, half, hook, whenever

_WORN_BY = {1: ("cold", 25), 3: ("force", 60), 5: ("fire", 25)}
"""By the layer's number, from red: the damage that breaks it."""
_UNDONE_BY = {
    2: ("Gust of Wind", "Wind Wall"),
    4: ("Passwall", "Gate", "Demiplane"),
    6: ("Daylight",),
    7: ("Dispel Magic",),
}
_INDIGO, _VIOLET, _LEVEL = 6, 7, 9
_FACE = Sheet(
    name=PRISM,
    speed=0,
    immunities=(*UNFEELING, "blinded", "grappled", "restrained"),
    features=(whenever("Its outer layer", "taking_damage", SELF, hook("wear_prism")),),
)


def _walls(game: Game, maker: str | None = None) -> list[str]:
    """The zones that are the walls themselves, and not their glare."""
    walls = ((id, x) for id, x in sorted(game.zones.items()) if x.name == PRISM and x.murk)
    return [id for id, zone in walls if maker in (None, zone.source)]


def _maker_of(face: Creature) -> str | None:
    is_face = face.sheet.name == PRISM and OBJECT in face.effects
    return next((one.source for one in face.effects if is_face and one.name == SUMMONED), None)


@registry.special("raise_faces")
def _raise_faces(play: Play, landed: Landed, outcome: Special) -> None:
    """Beside the wall's middle, or the part of a ring that is nearest to its maker."""
    game, user = play.game, play[landed.doing.user]
    for id in _walls(game, user.id):
        zone, apart = game.zones[id], game.grid.apart
        middle = zone.at if zone.at in zone.cells else user.at
        cell = min(zone.cells, key=lambda at: (apart(at, middle), at))
        around = [at for at in emanation(game, (cell,), CELL_FEET) if at not in zone.cells]
        near = min(around, key=lambda at: (apart(at, user.at), at), default=cell)
        opposite = (at for at in around if game.grid.steps(at, near) > 1)
        far = min(opposite, key=lambda at: (apart(at, cell), at), default=near)
        for at in dict.fromkeys((near, far)):
            if len(play.game.creatures) < MOST_CREATURES:
                face = Creature(
                    id=f"p{blake2s(f'{id} {at}'.encode(), digest_size=4).hexdigest()}",
                    side=NEUTRAL,
                    at=at,
                    sheet=_FACE,
                    health=_FACE.max_health,
                    serial=max(one.serial for one in play.game.creatures.values()) + 1,
                    effects=(Effect(name=SUMMONED, source=user.id, summons=True), OBJECT),
                )
                play.put(placed_at(play.game, face, at))


@registry.special("remove_faces")
def _remove_faces(play: Play, landed: Landed, outcome: Special) -> None:
    for one in list(play.game.creatures.values()):
        if _maker_of(one) == landed.doing.user:
            relieve(play, one.id, SUMMONED)


@registry.special("prismatic_layers")
def _prismatic_layers(play: Play, landed: Landed, outcome: Special) -> None:
    """Each that is left, with a save of its own."""
    doing, id = landed.doing, landed.target
    fates = (fate for layer, (_, fate) in RAYS.items() if layer > doing.figures.amount)
    play.push(*(follow_with(doing, id, fate, roll=half("dex")) for fate in fates))


@registry.before_spell("prism")
def _stop_spell(play: Play, doing: Doing) -> Doing:
    """Until the indigo layer is gone, a spell reaches nothing beyond the wall."""
    game, feature = play.game, doing.feature
    if not game.zones or feature.name == PRISM or feature.aim.anywhere or not _walls(game):
        return doing
    origin = squares(game.grid, play[doing.user])
    if doing.square and not is_pointed(feature.aim):
        if prisms_between(game, origin, (doing.square,), _INDIGO):
            say(play, doing.user, f"has {feature.name} stopped by a {PRISM}")
            lost = replace(feature, aim=Aim(at="self"), attack=None, save=None, outcomes=())
            return replace(doing, feature=lost)
        origin = (doing.square,)
    beyond = [
        id
        for id, one in sorted(game.creatures.items())
        if prisms_between(game, origin, squares(game.grid, one), _INDIGO)
    ]
    if feature.aim.at in SHAPES:
        return replace(doing, spared=(*doing.spared, *beyond))
    targets = tuple(id for id in doing.targets if id not in beyond)
    if targets != doing.targets:
        say(play, doing.user, f"has {feature.name} stopped by a {PRISM}")
    return replace(doing, targets=targets)


@registry.special("wear_prism")
def _wear_prism(play: Play, landed: Landed, outcome: Special) -> None:
    """What a face would take goes to the outer layer. An area's is counted by `_sweep`."""
    wound, maker = pending(play, "taking_damage"), _maker_of(play[landed.target])
    if not isinstance(wound, Wound):
        return
    harm, wound.harm = wound.harm, ()
    if maker and not (wound.doing and wound.doing.feature.aim.at in SHAPES):
        for id in _walls(play.game, maker)[:1]:
            kind, _ = _WORN_BY.get(_outer_layer(play.game, id), (None, 0))
            dealt = sum(roll.total for roll, type in harm if type == kind)
            _wear(play, id, wound.source or landed.target, dealt)


@registry.after_use("prism")
def _sweep(play: Play, landed: Landed) -> None:
    """An area or a point that touches the wall, or one of its faces, meets its outer layer."""
    doing = landed.doing
    for id in _walls(play.game) if play.game.zones and landed.area else ():
        zone, layer = play.game.zones[id], _outer_layer(play.game, id)
        faces = (one.at for one in play.game.creatures.values() if _maker_of(one) == zone.source)
        if set(landed.area).isdisjoint((*zone.cells, *faces)):
            continue
        if layer in _WORN_BY:
            _wear(play, id, doing.user, _damage(play, doing, _WORN_BY[layer][0]))
        elif doing.feature.name in _UNDONE_BY[layer] and (
            layer != _VIOLET or overcomes(play, doing, _LEVEL)
        ):
            _break(play, id, doing.user)


def _damage(play: Play, doing: Doing, kind: str) -> int:
    """A roll of all that the feature deals of that type."""
    figures = doing.figures
    return sum(
        formulas.roll(play, doing, formulas.scaled(one.dice, one.per_step, figures.steps)).total
        for one in doing.feature.outcomes
        if isinstance(one, Damage) and one.to == "target"
        if (figures.choice.lower() if one.type == CHOSEN else one.type) == kind
    )


def _outer_layer(game: Game, id: str) -> int:
    work = work_of(game.zones[id])
    return min(max(work.doing.figures.amount if work else 0, 0) + 1, _VIOLET)


def _wear(play: Play, id: str, by: str, dealt: int) -> None:
    layer, work = _outer_layer(play.game, id), work_of(play.game.zones[id])
    if dealt <= 0 or work is None:
        return
    kind, most = _WORN_BY[layer]
    say(play, by, f"deals {dealt} {kind} damage to the {RAYS[layer][0]} layer")
    if work.dealt + dealt < most:
        change_work(play, id, replace(work, dealt=work.dealt + dealt))
    else:
        _break(play, id, by)


def _break(play: Play, id: str, by: str) -> None:
    zone, layer = play.game.zones[id], _outer_layer(play.game, id)
    say(play, by, f"breaks the {RAYS[layer][0]} layer of a {PRISM}")
    if layer < _VIOLET and (work := work_of(zone)):
        left = replace(work.doing, figures=replace(work.doing.figures, amount=layer))
        change_work(play, id, replace(work, doing=left, dealt=0))
    elif zone.source and zone.source in play.game.creatures:
        end_effects(play, zone.source, lambda one: one.name == zone.upheld_by)
