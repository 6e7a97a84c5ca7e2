"""At a limit a thing is taken, and one past it is refused with the limit."""

import asyncio
import json
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.asyncio.client import connect

from tests.support.processes import PATIENCE
from tests.table.scenes import seq_of


def refusal(seat, command, /, **keys):
    before = seq_of(seat)
    result = seat.command(command, **keys)
    assert (result["ok"], seq_of(seat)) == (False, before)
    return result["message"]


def test_a_path_has_a_thousand_steps(table):
    pacing = [[2, 1], [1, 1]] * 500
    assert "limit is 1000" in refusal(table.bo, "move", actor="bo", path=[*pacing, [2, 1]])
    table.bo.do("move", actor="bo", path=pacing)


def test_a_scene_has_five_hundred_creatures(gm):
    crowd = [{"id": str(n), "side": "foes", "at": divmod(n, 25)} for n in range(501)]
    assert "500" in gm.post("scenes/", json={"map": [25, 25], "creatures": crowd}).json()["message"]
    gm.show({"map": [25, 25], "creatures": crowd[:500]})
    assert "500 creatures" in refusal(gm, "place", sheet={"name": "Rat"}, side="foes", at=[24, 24])


def test_a_scene_has_five_hundred_lights(table):
    lamp = {"at": [1, 1], "feet": 5}
    table.gm.do("edit_lights", put={str(n): lamp for n in range(500)})
    assert "500 lights" in refusal(table.gm, "edit_lights", put={"more": lamp})


def test_a_scene_is_three_hundred_squares_a_side(table):
    assert "300" in refusal(table.gm, "resize_board", width=301, height=5)
    table.gm.do("resize_board", width=300, height=5)


def test_a_name_in_a_command_has_eighty_characters(table):
    for command in (
        lambda name: {"type": "rename_scene", "scene": table.scene, "name": name},
        lambda name: {"type": "place", "sheet": {"name": name}, "side": "foes", "at": [8, 1]},
    ):
        assert "the limit is 80 characters" in refusal(table.gm, command("🐉" * 81))
        table.gm.do(command("🐉" * 80))


def test_a_roll_has_two_hundred_characters_and_a_thousand_dice(table):
    assert "200 characters" in refusal(table.bo, "roll", dice="1+" * 100 + "1")
    assert "1,000" in refusal(table.bo, "roll", dice="1001d6")
    table.bo.do("roll", dice="1+" * 99 + "10")
    table.bo.do("roll", dice="1000d6")


@pytest.mark.slow
def test_a_campaign_has_five_thousand_sockets(start_server):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192), hard))
    gm = start_server().campaign()
    # A thread of its own, since Playwright may hold an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _fill(gm.invite("Pat"), gm.invite("Fan", "spectator"))).result()


async def _fill(player, fan):
    sockets = []

    async def enter(seat):
        headers = {"Authorization": f"Token {seat.token}"}
        options = {"open_timeout": PATIENCE, "proxy": None, "compression": None, "max_queue": None}
        socket = await connect(seat.socket_url, additional_headers=headers, **options)
        sockets.append(socket)
        return json.loads(await socket.recv())

    try:
        for _ in range(50):
            firsts = await asyncio.gather(*(enter(player) for _ in range(100)))
            assert {first["type"] for first in firsts} == {"snapshot"}
        for seat in (player, fan):
            assert "5,000 sockets" in (await enter(seat))["message"]
            await sockets[-1].wait_closed()
            assert sockets[-1].close_code == 4429
        await sockets[0].close()
        assert (await enter(player))["type"] == "snapshot"
    finally:
        for socket in sockets:
            socket.transport.abort()
