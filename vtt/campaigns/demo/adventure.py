"""Sets The Stolen Bell up in a campaign, with its first fight already begun."""

from rules.host import system_named
from vtt.accounts.models import Seat
from vtt.campaigns.demo import bell
from vtt.campaigns.demo.bell import cast, toll_house, vault
from vtt.campaigns.demo.scenes import add_page, draw_pictures
from vtt.campaigns.demo.staging import game_on, stairs
from vtt.table import service
from vtt.table.state import Note

NAME = "The Stolen Bell"
SYSTEM = "fifth"

_UPSTAIRS = {
    "guide": Note((2.5, 5.2), "Read the Journal first"),
    "pit": Note((12.5, 5.4), "Shove them in"),
}
_DOWNSTAIRS = {"rest": Note((3.5, 11.2), "Safe for a Short Rest")}


def set_up(seat: Seat) -> None:
    pictures = draw_pictures(seat, (toll_house.NAME,), (vault.NAME,))
    rules = {"system": SYSTEM, "options": dict(system_named(SYSTEM).suggested)}
    upper = game_on(toll_house, cast.TOLL_HOUSE | rules)
    above = service.add_scene(
        seat, toll_house.NAME, upper, pictures[toll_house.NAME], notes=_UPSTAIRS
    )
    regions = cast.VAULT["regions"] | {"stairs": stairs(vault.STAIRS, above.id)}
    lower = game_on(vault, cast.VAULT | rules | {"regions": regions})
    below = service.add_scene(seat, vault.NAME, lower, pictures[vault.NAME], notes=_DOWNSTAIRS)
    service.perform(seat, {"type": "show_scene", "scene": above.id})
    down = {"stairs": stairs(toll_house.STAIRS, below.id)}
    service.perform(seat, {"type": "edit_regions", "put": down})
    heroes, foes = _bring_party(seat), [one["id"] for one in cast.TOLL_HOUSE["creatures"]]
    order = [*heroes[:2], *foes[:2], *heroes[2:], *foes[2:]]
    service.perform(seat, {"type": "start_combat", "order": order})
    add_page(seat, NAME, bell, "guide.md", shared=False)


def _bring_party(seat: Seat) -> list[str]:
    """Makes four of the ready characters and places them. Gives their ids."""
    builder = system_named(SYSTEM).builder
    assert builder
    ready = {one.sheet["build"]["class"]: one for one in builder.ready(cast.LEVEL)}
    ids: list[str] = []
    for name, at in cast.PARTY.items():
        made = {"type": "make_character", "sheet": ready[name].sheet, **ready[name].belongings}
        service.perform(seat, made)
        (id,) = service.table_of(seat.campaign_id).characters.keys() - {*ids}
        service.perform(seat, {"type": "place_character", "character": id, "at": at})
        ids.append(id)
    return ids
