from concurrent.futures import ThreadPoolExecutor

from tests.support.clients import ok
from tests.table.scenes import seat_everyone, texts


def test_people_on_different_processes_share_moves_pings_presence_and_seats(start_site):
    one, other = start_site()
    table = seat_everyone(one.campaign())
    with table.gm.connect() as gm, table.bo.through(other).connect() as bo:
        for socket in (gm, bo):
            socket.next("presence", online=[1, table.bo.number])
        moved = bo.command("move", actor="bo", path=[[2, 1]])
        gm.next("update", seq=moved["seq"])
        gm.send({"type": "point", "at": [2.0, 2.0]})
        assert bo.next("pointed")["at"] == [2.0, 2.0]
        ok(table.gm.delete(f"seats/{table.bo.number}/"))
        assert bo.closed() == 4403
        gm.next("presence", online=[1])


def test_one_id_sent_to_both_processes_at_once_counts_once(start_site):
    servers = start_site()
    table = seat_everyone(servers[0].campaign())

    def send(attempt):
        order = {"id": str(attempt // 2), "command": {"type": "chat", "text": f"#{attempt // 2}"}}
        return ok(table.ana.through(servers[attempt % 2]).post("commands/", json=order))

    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(send, range(40)))
    assert results[0::2] == results[1::2]
    assert sorted(text for text in texts(table.gm) if text[0] == "#") == sorted(
        f"#{number}" for number in range(20)
    )


def test_a_prompt_left_by_a_killed_process_is_answered_on_the_other(start_site):
    one, other = start_site()
    table = seat_everyone(one.campaign())
    table.gm.do("start_combat", order=["bo", "ana", "ogre"])
    with table.ana.through(other).connect() as ana:
        table.bo.do("charge", actor="bo", waypoints=[[3, 1]])
        one.kill()
        ana.until(lambda view: view["prompt"])
        table.bo.through(other).do("answer", actor="bo", accept=False)
        assert ana.until(lambda view: not view["prompt"]) == table.ana.through(other).view()
