from concurrent.futures import ThreadPoolExecutor

from tests.journal.pages import Typist, write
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


def test_talk_edits_and_typing_at_once_on_both_processes_lose_nothing(start_site):
    one, other = start_site()
    table = seat_everyone(one.campaign())
    page = write(table.gm, "Notes", everybody=True, editable=True)
    typists = Typist(table.ana, page), Typist(table.bo.through(other), page)

    def talk(seat):
        return [seat.do("chat", text="#")["seq"] for _ in range(30)]

    def edit(gm, name):
        handouts = ({"id": f"{name}{n}", "handout": {"title": name}} for n in range(30))
        return [gm.do("put_handout", **each)["seq"] for each in handouts]

    def keep_typing(typist, letter):
        for _ in range(15):
            typist.type(letter).sync()
        return []

    with table.ana.through(other).connect() as ana, ThreadPoolExecutor(6) as pool:
        jobs = [
            *(pool.submit(talk, seat) for seat in (table.ana, table.bo.through(other))),
            *map(pool.submit, [edit] * 2, (table.gm, table.gm.through(other)), "xy"),
            *map(pool.submit, [keep_typing] * 2, typists, "ab"),
        ]
        seqs = sorted(seq for job in jobs for seq in job.result())
        ana.next("journal", page=page)
    assert seqs == list(range(seqs[0], seqs[0] + 120))
    assert texts(table.gm).count("#") == 60
    assert sorted(typists[0].sync()) == sorted("ab" * 15)
    assert len(ok(table.gm.through(other).get("handouts/"))["handouts"]) == 60
