"""The Drowned Shrine, from its first scene to its last, by a GM and a player."""

from playwright.sync_api import expect

from tests.browser.support.gm import Part, becomes
from tests.browser.support.table import Table
from tests.browser.test_fifth_demo import titles
from tests.support.clients import ok


def test_the_stairs_rest_a_hero_and_earn_it_a_rank_on_the_way_to_the_abbess(server, new_page):
    account = server.account()
    gm = account.gm_of(ok(account.post("demo/")))
    player = gm.invite("Ana")
    player.do("claim", target="kessa")
    assert "Why you are here" in titles(player)
    assert "The Drowned Shrine" in titles(gm) - titles(player)
    gm.do("gm_damage", targets=["raider", "goblin", "archer", "hooded"], dice="200")
    gm.do("end_combat")
    for hero in ("brann", "ilya", "oren"):
        gm.do("remove_creature", target=hero)
    table = Table.of(new_page(), player)

    def kessa():
        return player.view()["creatures"]["kessa"]

    def stand(*at):
        gm.do("gm_place", target="kessa", at=at)
        table.page.reload()
        table.settle()

    def go_down(above, stairs, size, rank):
        gm.do("gm_damage", targets=["kessa"], dice="5")
        stand(*above)
        table.click(*stairs)
        becomes(lambda: player.view()["scene"]["size"], size)
        assert kessa()["health"] == kessa()["sheet"]["max_health"]
        table.region("Ranks").get_by_role("button", name="Advance").click()
        Part(table.page.get_by_role("dialog")).submit("Advance")
        expect(table.log).to_contain_text(f"reaches rank {rank}")

    go_down((26, 8), (26, 6), [26, 15], rank=2)
    table.click(6, 8)
    expect(table.log).to_contain_text("A drum beats behind the doors")
    assert not any("Sluice" in frame or "pikeman" in frame for frame in table.frames)
    table.click(7, 7)
    expect(table.log).to_contain_text("sets off “Sluice blade”")
    table.click(8.0, 8.0)
    becomes(lambda: "pikeman" in player.view()["creatures"], True)

    stand(23, 9)
    table.click(24, 10)
    Part(table.page.get_by_role("dialog", name="The hirelings' wages")).submit("Take everything")
    expect(table.log).to_contain_text("Boots of the bull")
    assert "Boots of the bull" in kessa()["sheet"]["build"]["finds"]

    go_down((23, 8), (23, 6), [24, 15], rank=3)
    table.click(5, 7)
    expect(table.log).to_contain_text("a woman is leading a hymn")
    table.click(6.0, 7.5)
    becomes(lambda: "abbess" in player.view()["creatures"], True)

    stand(18, 5)
    table.click(19, 5)
    expect(table.log).to_contain_text("the village is saved")


def test_the_gm_advances_a_hero_that_has_no_player(server, new_page):
    account = server.account()
    gm = account.gm_of(ok(account.post("demo/")))
    gm.do("gm_damage", targets=["raider", "goblin", "archer", "hooded"], dice="200")
    gm.do("end_combat")
    table = Table.of(new_page(), gm)
    expect(table.button("Award a rank")).to_be_visible()
    expect(table.region("Ranks")).to_have_count(0)  # The stairs award this scene's rank.

    gm.do("award_rank", among=["oren"])
    expect(table.region("Ranks")).to_contain_text("Oren the Voidcaller has earned rank 2")
    table.button("Advance").click()
    Part(table.page.get_by_role("dialog")).submit("Advance")
    expect(table.log).to_contain_text("Oren the Voidcaller reaches rank 2")
    expect(table.region("Ranks")).to_have_count(0)
