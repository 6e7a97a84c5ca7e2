"""How the log spells a condition that has no words of its own."""

from tests.support.systems import install, manuals_system


def test_an_underscore_is_a_space(start_server, tmp_path):
    files = (part.replace("off balance", "off_balance") for part in manuals_system())
    gm = start_server(env=install(tmp_path, *files)).campaign(system="duel")
    ana = {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1]}
    gm.show({"system": "duel", "map": [4, 4], "creatures": [ana]})
    gm.do("gm_condition", target="ana", condition="off_balance", on=True)
    assert "Ana is Off balance." in gm.get("log/").text
