"""Where the focus goes. On the page's body, a screen reader would keep the table's keys."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player


def test_the_focus_returns_to_the_board_when_its_control_goes_away(gm, new_page):
    page = new_page()
    table = seat_player(gm, page, hero([2, 4]), ogre([8, 4]), plays=())
    expect(table.region("Choose your hero")).to_be_focused()
    table.press("Tab", "Enter")
    expect(table.turn).to_contain_text("Your turn")
    expect(table.board).to_be_focused()
    table.press("o")
    expect(table.button("Set Overwatch")).to_be_focused()
    table.press("Enter")
    expect(table.log).to_contain_text("Ana goes on Overwatch")
    expect(table.board).to_be_focused()


def test_the_focused_board_is_a_grids_cell_inside_an_application(gm, new_page):
    page = new_page()
    table = seat_player(gm, page, hero([2, 4]))
    table.board.focus()
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = {
        node["backendDOMNodeId"]: node["role"]["value"]
        for node in tree
        if node.get("role") and "backendDOMNodeId" in node
    }
    [board] = [node for node in tree if node.get("role", {}).get("value") == "application"]
    [pointed] = [
        each["value"] for each in board["properties"] if each["name"] == "activedescendant"
    ]
    assert roles[pointed["relatedNodes"][0]["backendDOMNodeId"]] == "gridcell"
