"""How much a GM may store, and what happens when the disk has no more."""

import errno
import resource
import sys
from pathlib import Path

import pytest
from django.test import Client

from tests.browser.support.gm import ruled_picture
from vtt.accounts import quota
from vtt.accounts.models import Account
from vtt.campaigns.founding import found_campaign
from vtt.files import worker
from vtt.hosting import sizes
from vtt.maps.storage import campaign_folder
from vtt.site import disk
from vtt.site.errors import ApiError
from vtt.site.limits import MB
from vtt.table import service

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


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_worker_that_finds_the_disk_full_says_so():
    with pytest.raises(OSError, match="disk is full") as raised:
        worker.run(Path("/dev/full").write_bytes, b"x")
    assert raised.value.errno == errno.ENOSPC


def test_an_upload_that_cannot_fit_is_refused_on_its_header(monkeypatch):
    assert sizes.refusal("/api/v1/imports/", MB, declared=True) is None
    monkeypatch.setattr(disk, "RESERVE", 2**60)
    assert sizes.refusal("/api/v1/imports/", MB, declared=True).status == 507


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
