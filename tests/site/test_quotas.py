"""How much a GM may store, and what happens when the disk has no more."""

import errno
import resource
import sys
from base64 import b64encode
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from asgiref.sync import async_to_sync
from django.test import Client
from pycrdt import Doc, Text

from tests.browser.support.gm import ruled_picture
from tests.content.files import plain
from vtt.accounts import quota
from vtt.accounts.models import Account, Seat
from vtt.accounts.tokens import Purpose, issue
from vtt.campaigns.founding import found_campaign
from vtt.files import worker
from vtt.hosting import sizes
from vtt.maps.storage import campaign_folder, uploads
from vtt.site import disk
from vtt.site.errors import ApiError
from vtt.site.limits import KB, MB
from vtt.table import service
from vtt.table.protocol.writing import LIMITS, Limit

JSON = "application/json"


@pytest.fixture
def guest_gm(owner, settings):
    settings.OPEN_SIGNUP = True
    return Account.objects.create_user("kit")


def test_an_open_site_gives_every_gm_but_its_owner_a_quota(owner, guest_gm, settings):
    assert (quota.quota_of(owner), quota.quota_of(guest_gm)) == (None, 2048)
    settings.OPEN_SIGNUP = False
    assert quota.quota_of(guest_gm) is None


def test_the_owner_sets_a_quota_and_it_stops_uploads_campaigns_and_play(
    guest_gm, owners_browser, monkeypatch
):
    seat, kit = found_campaign(guest_gm, "Vault", {}), Client()
    kit.force_login(guest_gm)
    before = quota.stored_by(guest_gm)
    service.perform(seat, {"type": "chat", "text": "x" * 4000})
    assert 8000 < quota.stored_by(guest_gm) - before < 9000
    campaign_folder(seat.campaign_id).mkdir(parents=True)
    (campaign_folder(seat.campaign_id) / "picture").write_bytes(bytes(MB))

    assert kit.post("/gms/", {"account": guest_gm.pk, "megabytes": 9}).status_code == 404
    page = owners_browser.post("/gms/", {"account": guest_gm.pk, "megabytes": 1}, follow=True)
    assert "Stores 2 MB of 1 MB" in page.text
    scenes = f"/api/v1/campaigns/{seat.campaign_id}/scenes/"
    for route, body in [(scenes, {"map": [4, 4]}), ("/api/v1/campaigns/", {"name": "More"})]:
        refused = kit.post(route, body, JSON)
        assert (refused.status_code, refused.json()["code"]) == (507, "over_quota")
    assert kit.get(f"/api/v1/campaigns/{seat.campaign_id}/export/").status_code == 200
    monkeypatch.setattr("vtt.table.ledger.QUOTA_EVERY", 2)
    with pytest.raises(ApiError, match="may store 1 MB"):
        service.perform(seat, {"type": "chat", "text": "More"})

    owners_browser.post("/gms/", {"account": guest_gm.pk, "megabytes": ""})
    assert kit.post("/api/v1/campaigns/", {"name": "More"}, JSON).status_code == 201


def test_an_entry_is_added_up_once(guest_gm):
    seat = found_campaign(guest_gm, "Vault", {})
    service.perform(seat, {"type": "chat", "text": "x" * 4000})
    before = quota.stored_by(guest_gm)
    seat.campaign.entry_set.update(reverse=bytes(MB))
    assert quota.stored_by(guest_gm) == before
    service.perform(seat, {"type": "chat", "text": "y" * 4000})
    assert 8000 < quota.stored_by(guest_gm) - before < 9000


def test_typing_and_passages_are_held_to_the_quota(guest_gm):
    seat, kit = found_campaign(guest_gm, "Vault", {}), Client()
    kit.force_login(guest_gm)
    journal = f"/api/v1/campaigns/{seat.campaign_id}/journal/"
    assert kit.post(journal, {"title": "Plans", "id": "plans"}, JSON).status_code == 201
    campaign_folder(seat.campaign_id).mkdir(parents=True)
    (campaign_folder(seat.campaign_id) / "picture").write_bytes(bytes(MB))
    Account.objects.filter(pk=guest_gm.pk).update(quota_mb=1)
    update = b64encode(Doc({"text": Text("x" * 9000)}).get_update()).decode()
    assert kit.post(f"{journal}plans/text/", {"update": update}, JSON).status_code == 507
    assert kit.put(f"{journal}plans/passages/a/", {"line": 0}, JSON).status_code == 507
    assert "xxx" not in kit.get(f"{journal}plans/").json()["html"]


def test_a_player_s_moves_and_pictures_are_limited_apart_from_their_talk(owner, monkeypatch):
    gm = found_campaign(owner, "Vault", {})
    ana = Seat.objects.create(campaign=gm.campaign, number=2, name="Ana", role="player")
    browser = Client(headers={"Authorization": f"Token {issue(Purpose.API, seat=ana)}"})
    route = f"/api/v1/campaigns/{gm.campaign_id}/"
    monkeypatch.setitem(LIMITS, "moves", Limit("no moves", (0, 0)))
    monkeypatch.setitem(LIMITS, "pictures", Limit("one picture", (150 * KB, 0)))
    scenario = {"map": [4, 4], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]}
    owners = Client()
    owners.force_login(owner)
    scene = owners.post(f"{route}scenes/", scenario, JSON).json()["id"]
    service.perform(gm, {"type": "show_scene", "scene": scene})
    service.perform(gm, {"type": "assign", "target": "ana", "seat": 2})
    service.perform(gm, {"type": "set_table", "players_edit_sheets": True})

    with pytest.raises(ApiError, match="no moves"):
        service.perform(ana, {"type": "move", "actor": "ana", "path": [[2, 1]]})
    browser.get(f"{route}journal/")
    places = ("uploads/", "uploads/", "journal/party-notes/pictures/")
    sent = [browser.post(route + each, plain((8, 8)), "image/png") for each in places]
    assert [each.status_code for each in sent] == [201, 429, 429]
    assert len(uploads(gm.campaign_id)) == 1
    assert service.perform(ana, {"type": "chat", "text": "Hello"}).ok


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_worker_that_finds_the_disk_full_says_so():
    with pytest.raises(OSError, match="disk is full") as raised:
        worker.run(Path("/dev/full").write_bytes, b"x")
    assert raised.value.errno == errno.ENOSPC


def test_an_upload_that_cannot_fit_is_refused_on_its_header_under_any_server(monkeypatch):
    scope = {"path": "/api/v1/imports/", "headers": [(b"content-length", b"%d" % MB)]}
    receive, send = AsyncMock(return_value={"type": "http.request"}), AsyncMock()
    assert async_to_sync(sizes.measured(scope, receive, send))() == {"type": "http.request"}
    monkeypatch.setattr(disk, "RESERVE", 2**60)
    assert async_to_sync(sizes.measured(scope, receive, send))() == {"type": "http.disconnect"}
    assert (receive.await_count, send.await_args_list[0].args[0]["status"]) == (1, 507)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a running process.")
def test_a_full_disk_refuses_a_map_and_fails_the_health_check(start_server):
    server = start_server(env={"DATABASE_URL": ""})
    gm, picture = server.campaign(), {"file": ("map.png", ruled_picture((700, 700), 70))}
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    assert gm.post("scenes/", files=picture).status_code == 507
    health = gm.get("/healthz")
    assert (health.status_code, "disk is full" in health.text) == (503, True)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert gm.post("scenes/", files=picture).status_code == 201
    assert gm.get("/healthz").status_code == 200
