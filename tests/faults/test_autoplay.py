"""A side that is handed over is played once, by whichever process is up."""

from tests.table.scenes import texts
from tests.table.test_autoplay import fight


def test_two_processes_play_each_turn_once_and_go_on_after_both_are_killed(start_site):
    one, other = start_site()
    table = fight(one.campaign())
    gm = table.gm
    gm.do("set_autoplay", pace="quick")
    gm.do("hand_over", sides=["foes"])

    def attacks():
        return sum(text.startswith("Ogre attacks") for text in texts(table.ana))

    with gm.connect() as here, gm.through(other).connect():
        here.until(lambda view: view["turn"] == "ana")
    assert (attacks(), gm.view()["round"], gm.view()["turn"]) == (1, 1, "ana")

    gm.do("end_turn", actor="ana")
    gm.do("end_turn", actor="bo")
    for server in (one, other):
        server.kill()
    one.start()
    with gm.connect() as back:
        back.until(lambda view: (view["round"], view["turn"]) == (2, "ana"))
    assert attacks() == 3
