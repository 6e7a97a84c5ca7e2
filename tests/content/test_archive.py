import json
import os
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from tests.content.campaign import everything, finish_the_charge, play_until_mid_charge, tile
from tests.content.files import plain, send, unzipped, zipped
from tests.support.clients import ok
from vtt.accounts.models import Campaign, Seat
from vtt.campaigns.archive import format
from vtt.campaigns.archive.unpacking import batches, unpack
from vtt.campaigns.arrival import clear_abandoned
from vtt.files.errors import FileError, LimitError
from vtt.maps.storage import campaign_folder
from vtt.table.models import Entry


@pytest.fixture(scope="module")
def played(shared_server):
    gm = shared_server.campaign("Crypt of “Ængus”")
    ana, portrait = play_until_mid_charge(gm)
    archive = gm.get("export/").content
    return SimpleNamespace(gm=gm, ana=ana, portrait=portrait, archive=archive)


@pytest.fixture
def check(tmp_path):
    def unpacked(data, snapshot_every=100, **options):
        (tmp_path / "zip").write_bytes(data)
        unpack(
            tmp_path / "zip", tmp_path / "campaign", tmp_path / "rows", snapshot_every, **options
        )
        return list(batches(tmp_path / "rows"))

    return unpacked


def test_a_campaign_opens_elsewhere_in_the_middle_of_a_charge(server, played):
    account = server.account()
    gm = account.gm_of(ok(send(account, "imports/", played.archive)))
    assert gm.invites != played.gm.invites
    ana = gm.invite("ana")

    assert ana.number == played.ana.number
    assert everything(gm) == everything(played.gm)
    assert everything(ana) == everything(played.ana)
    assert gm.get("bestiary/export/").content == played.gm.get("bestiary/export/").content
    assert ana.get(f"uploads/{played.portrait}/").status_code == 200
    assert tile(ana) == tile(played.ana)
    finish_the_charge(ana)
    gm.do("undo")
    assert gm.view()["creatures"] == played.gm.view()["creatures"]


def test_a_scene_and_its_copy_share_a_picture_that_outlives_either(server, gm):
    original = ok(send(gm, "scenes/", plain((70, 70)), "hall.png"))["id"]
    gm.do("duplicate_scene", scene=original, id="copy")
    gm.do("show_scene", scene=original)
    picture = tile(gm)
    gm.do("delete_scene", scene=original)
    gm.do("show_scene", scene="copy")
    account = server.account()
    imported = account.gm_of(ok(send(account, "imports/", gm.get("export/").content)))
    assert tile(gm) == tile(imported) == picture
    imported.do("restore_scene", scene=original)
    imported.do("show_scene", scene=original)
    assert tile(imported) == picture


def test_a_second_gm_who_imports_can_seat_the_first_or_erase_the_campaign(server, gm):
    second = gm.invite("Sam")
    ok(gm.patch(f"seats/{second.number}/", json={"role": "gm"}))
    account = server.account()
    imported = account.gm_of(ok(send(account, "imports/", second.get("export/").content)))
    assert ok(imported.get(""))["seat"] == second.number
    assert imported.post("seats/1/link/").status_code == 200
    ok(imported.delete(""))
    assert imported.post("purge/").status_code == 204


def test_whatever_the_table_accepted_passes_the_checks_on_import(gm, check):
    creatures = [{"id": name, "side": name, "at": [x, 5]} for x, name in enumerate("abc", 7)]
    scene = gm.show({"map": [12, 8], "creatures": creatures})
    gm.do("start_combat", order=["a", "b", "c"])
    gm.do("charge", actor="a", waypoints=[[4, 5]])
    for command in (
        {"type": "remove_creature", "target": "a"},
        {"type": "paint_terrain", "squares": [[0, 0]], "terrain": "s"},
        {"type": "resize_board", "width": 3, "height": 3},
        {"type": "paint_fog", "reveal": False, "area": {"shape": "all"}},
        {"type": "delete_scene", "scene": scene},
    ):
        for step in (command, "undo", "redo"):
            gm.command(step)
    gm.do("chat", text="one\ntwo\u2028three")
    assert sum(len(batch.entries) for batch in check(gm.get("export/").content)) > 15


def test_it_holds_every_column_of_the_log():
    columns = {field.name for field in Entry._meta.fields} - {"id", "campaign", "format"}
    assert columns == set(format.ArchivedEntry.__struct_fields__)


def test_it_holds_no_credentials(played):
    content = b"".join(unzipped(played.archive).values())
    for secret in (played.gm.token, played.ana.token, *played.gm.invites.values(), "argon2"):
        assert secret.encode() not in content


def test_a_refused_archive_leaves_nothing_behind(server, played):
    members = unzipped(played.archive)
    first, second = members["log.jsonl"].splitlines()[:2]
    keys = (json.loads(line)["key"].encode() for line in (first, second))
    members["log.jsonl"] = members["log.jsonl"].replace(*keys)
    account, before = server.account(), set(server.data.glob("*/*/*"))

    answer = send(account, "imports/", zipped(members))

    assert (answer.status_code, "a command twice" in answer.json()["message"]) == (400, True)
    assert set(server.data.glob("*/*/*")) == before
    assert "Ængus" not in account.get("campaigns/").text


def test_unpacked_and_zipped_again_it_still_opens(played, check):
    members = {f"crypt/{name}": data for name, data in unzipped(played.archive).items()}
    members["crypt/log.jsonl"] = members["crypt/log.jsonl"].replace(b"\n", b"\r\n")
    rows = check(zipped(members | {"__MACOSX/._crypt": b"", "crypt/.DS_Store": b""}), 4)
    assert [each.snapshot["seq"] for batch in rows for each in batch.snapshots] == [0, 4, 8]


def edit(name, old, new):
    def edited(members):
        assert old in members[name]
        return members | {name: members[name].replace(old, new)}

    return edited


def picture(members):
    return next(name for name in members if name.startswith("pictures/"))


FAULTS = {
    "leads outside it: ../evil": lambda m: m | {"../evil": b""},
    "leads outside it: /etc": lambda m: m | {"/etc/evil": b""},
    "leads outside it: uploads/..": lambda m: m | {"uploads\\..\\..\\evil": b""},
    "newer Sightline": edit("campaign.json", b'"version": 1', b'"version": 2'),
    "a newer Sightline": edit("campaign.json", b'"table_format": ', b'"table_format": 9'),
    "not a campaign": lambda m: {"map.png": b""},
    "seats do not add up": edit("campaign.json", b'"number": 2', b'"number": 1'),
    "no start.json": lambda m: {k: v for k, v in m.items() if k != "start.json"},
    "its log has 0 of": lambda m: m | {"log.jsonl": b""},
    "entry 2: it is out of order": edit("log.jsonl", b'{"seq":2,', b'{"seq":3,'),
    "entry 2: it makes no sense": edit("log.jsonl", b'"/shown"', b'"/nowhere"'),
    "limit of 300 by 300": edit("log.jsonl", b'"width":10', b'"width":999'),
    "splash_range: must rise": edit("start.json", b'"splash_range":[', b'"splash_range":[9'),
    "of another size": lambda m: m | {picture(m): plain((9, 9))},
    "picture is damaged": lambda m: m | {picture(m): m[picture(m)][:90]},
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_archive_is_refused_with_the_cause(played, check, cause):
    with pytest.raises(FileError, match=cause):
        check(zipped(FAULTS[cause](unzipped(played.archive))))


def test_a_cut_or_oversized_zip_is_refused(played, check, monkeypatch):
    with pytest.raises(FileError, match="damaged or cut short"):
        check(played.archive[:-100])
    monkeypatch.setattr(format, "MAX_UNPACKED", 1000)
    with pytest.raises(LimitError, match=r"Unpacked, the archive is over the limit.*vtt import"):
        check(played.archive)
    assert check(played.archive, bounded=False)


@pytest.mark.django_db
def test_what_a_crash_left_is_cleared_once_it_is_too_old_to_be_in_hand(settings, tmp_path):
    settings.DATA_DIR, long_ago = tmp_path, timezone.now() - timedelta(days=2)
    crashed, arriving, whole = (Campaign.objects.create(name=name) for name in "abc")
    Seat.objects.create(campaign=whole, number=1, name="GM", role="gm")
    Campaign.objects.exclude(pk=arriving.pk).update(created_at=long_ago)
    kept = {tmp_path / "incoming/new", campaign_folder(arriving.pk), campaign_folder(whole.pk)}
    for folder in (*kept, tmp_path / "incoming/old", campaign_folder(crashed.pk)):
        folder.mkdir(parents=True)
    os.utime(tmp_path / "incoming/old", (long_ago.timestamp(),) * 2)

    clear_abandoned()

    assert set(Campaign.objects.filter(name__in="abc")) == {arriving, whole}
    assert set(tmp_path.glob("*/*")) == kept
