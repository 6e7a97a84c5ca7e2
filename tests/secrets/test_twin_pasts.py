"""Twin games in which the GM lets the secrets be seen, and then takes them back.

The site runs in this process, so that a leak can be planted in it.
"""

from unittest.mock import patch

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import rules
from tests.secrets.tables import TILES
from tests.secrets.twins import assert_same
from tests.secrets.world import KINDS, World
from tests.support.processes import eventually
from vtt.accounts.models import Account
from vtt.campaigns.founding import found_campaign
from vtt.table import roster, service
from vtt.table.past import opening, published, reading
from vtt.table.projection.audience import SPECTATOR
from vtt.table.protocol.frames import Order

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

VAULT = {"shape": "polygon", "points": [[9, 0], [20, 0], [20, 13], [9, 13]]}
INN = {"map": [3, 3], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]}
UNROLLED = {"order": ["ana"], "initiative": {"ana": 10}}


class Evening:
    """A campaign with the world's scene and an inn, neither of them shown yet."""

    def __init__(self, world):
        account, _ = Account.objects.get_or_create(username="gm")
        self.world, self.seat, self.guests = world, found_campaign(account, "Keep", {}), []
        self.api, self.last = f"/api/v1/campaigns/{self.seat.campaign_id}/", 0
        self.keep, self.inn = map(self._add, (world.scenario(), INN))
        gm = Client()
        gm.force_login(account)
        picture = {"file": SimpleUploadedFile("keep.png", world.picture())}
        assert gm.post(f"{self.api}scenes/{self.keep}/picture/", picture).status_code == 200
        tile = f"{self.api}tiles/0/0/0/?scene={self.keep}"
        eventually(lambda: gm.get(tile).status_code == 200)

    def _add(self, scenario):
        game = rules.new_game(rules.load_scenario(scenario), live=True)
        return service.add_scene(self.seat, "A scene", game).id

    def do(self, kind, within=None, **fields):
        order = Order(id=str(self.last), command={"type": kind, **fields}, scene=within)
        result = service.submit_order(self.seat, order)
        assert result.ok, result
        self.last = result.seq
        return self.last

    def join(self, link, **form):
        code = self.seat.campaign.invitations.get(role=link).code
        self.guests.append(guest := Client())
        assert guest.post(f"/join/{code}/", form).status_code == 302

    def expose(self):
        """Lets the party see the vault, and a lurker move in it."""
        self.do("paint_fog", reveal=True, area=VAULT)
        self.do("gm_condition", target=self.world.lurkers[1]["id"], condition="prone", on=True)

    def heard(self):
        """All that each guest can get of every moment."""
        level, x, y = TILES[-1]
        paths = ["log/?limit=500", "timeline/", "replay/?after=0&limit=500", "handouts/"]
        for seq in range(self.last + 1):
            for route in ("view/", "summary/", f"tiles/{level}/{x}/{y}/"):
                paths += [f"{route}?seq={seq}", f"{route}?seq={seq}&side=*"]
            paths.append(f"replay/?after={seq}&side=*")
        answers = ((path, guest.get(self.api + path)) for guest in self.guests for path in paths)
        return [(path, answer.status_code, answer.content) for path, answer in answers]


def rehearsal(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.do("set_fog", mode="none")
    evening.do("chat", text=evening.world.text())
    evening.do("set_fog", mode="sight")
    evening.join("player", name="Pia")


def reset(evening):
    evening.join("player", name="Pia")
    evening.do("show_scene", scene=evening.keep)
    evening.expose()
    evening.do("reset_fog")


def undo(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.join("player", name="Pia")
    evening.expose()
    for step in ("undo", "undo", "redo", "undo"):
        evening.do(step)


def cover(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.join("player", name="Pia")
    evening.expose()
    evening.do("paint_fog", reveal=False, area=VAULT)


def statistics(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.join("player", name="Pia")
    evening.do("set_table", open_statistics=True)
    evening.do("gm_place", target="orc", at=[6, 6])
    evening.do("gm_health", target="orc", health=len(evening.world.lurkers))
    evening.do("gm_health", target="orc", health=1)
    evening.do("set_table", open_statistics=False)


def link(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.do("set_spectating", side=None)
    evening.join("player", watch="")


def publishing(evening):
    evening.do("show_scene", scene=evening.keep)
    evening.join("player", name="Pia")
    first = evening.do("start_combat", evening.inn, **UNROLLED)
    evening.do("show_scene", scene=evening.inn)
    evening.do("publish", first=first, last=evening.do("end_combat"))


LEAKS = {
    rehearsal: patch.object(opening, "find", lambda campaign: 0),
    reset: patch.object(reading.GuestsPast, "_resets", {}),
    undo: patch.object(reading, "shows_more", lambda *tables: False),
    cover: patch.object(reading.GuestsPast, "_cover", lambda self, scene: None),
    statistics: patch.object(reading.GuestsPast, "_statistics_are_open", True),
    link: patch.object(roster, "PARTY_SPECTATOR", SPECTATOR),
    publishing: patch.object(published.PublishedPast, "table", reading.Past.table),
}
stories = pytest.mark.parametrize("story", LEAKS, ids=lambda story: story.__name__)


def heard_in_twins(story):
    """Each story goes on with a real fight, and with somebody who joins after it."""
    for kinds in ((), KINDS):
        evening = Evening(World(0, kinds))
        story(evening)
        evening.do("start_combat", **UNROLLED)
        evening.do("end_combat")
        evening.join("player", name="Late")
        heard = evening.heard()
        assert b'"finished":true' in heard[-5][2], "the late joiner has the real fight"
        yield heard


@stories
def test_twins_have_the_same_past(story):
    assert_same(*heard_in_twins(story))


@stories
def test_a_leak_planted_in_the_past_is_caught(story):
    with LEAKS[story]:
        one, other = heard_in_twins(story)
    assert one != other
