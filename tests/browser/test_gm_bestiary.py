"""The bestiary: finding, placing, editing, importing and exporting creatures."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, two_rooms
from tests.content.files import opened, saved
from tests.support.clients import ok


@pytest.fixture
def table(gm, new_page):
    gm.show(two_rooms(creatures=[]))
    return GmTable.of(new_page(), gm)


def entry(seat, name):
    entries = ok(seat.get("bestiary/"))["entries"]
    return next((each for each in entries if each["sheet"]["name"] == name), None)


def edit(table, name):
    table.panel("Bestiary").press(f"Read {name}")
    table.dialog(name).press("Edit")


def test_a_gm_finds_a_monster_by_its_threat_reads_it_and_weighs_a_group(table):
    bestiary = table.panel("Bestiary")
    bestiary.box("Threat").select_option("0.5")
    bestiary.box("Temperament").select_option("Guard")
    expect(bestiary.element.get_by_role("listitem")).to_have_count(3)
    bestiary.press(*["Add Toll pikeman to a group"] * 3)
    bestiary.says("A match for 1.5 new heroes.")
    bestiary.press("Read Toll pikeman")
    for words in ("Threat 0.5", "About 8 are", "Holds a gap on Overwatch", "pushes the foe 10 ft"):
        table.dialog("Toll pikeman").says(words)


def test_creatures_are_found_and_placed_by_click_or_drag_with_copies_numbered(gm, table):
    bestiary = table.panel("Bestiary")
    bestiary.box("Search the bestiary").fill("no such thing")
    bestiary.says("Nothing matches")
    bestiary.box("Search the bestiary").fill("GÖB arch")
    expect(bestiary.element.get_by_role("listitem")).to_have_count(1)

    table.place("Goblin archer", (3, 2), (4, 2))
    bestiary.box("Place hidden from players").check()
    x, y = table.pixel(5, 5)
    bestiary.button("Place Goblin archer").drag_to(table.board, target_position={"x": x, "y": y})

    def placed():
        creatures = gm.view()["creatures"].values()
        return {each["name"]: (each["at"], each.get("hidden", False)) for each in creatures}

    becomes(
        placed,
        {
            "Goblin archer": ([3, 2], False),
            "Goblin archer 2": ([4, 2], False),
            "Goblin archer 3": ([5, 5], True),
        },
    )

    bestiary.press("Add Goblin archer to a group")
    bestiary.box("How many: Goblin archer").fill("2")
    bestiary.enter("Search the bestiary", "Mad hermit")
    bestiary.says("2 × Goblin archer and Mad hermit")
    before = placed()
    table.page.mouse.dblclick(*table.pixel(7, 3))
    group = {"Goblin archer 4", "Goblin archer 5", "Mad hermit"}
    becomes(lambda: set(placed()) - set(before), group)
    table.button("Undo").click()
    becomes(placed, before)


def test_a_new_creature_gets_an_alias_and_a_cropped_portrait(gm, table):
    halves = Image.new("RGB", (400, 200), "red")
    halves.paste("blue", (200, 0, 400, 200))

    table.panel("Bestiary").press("New creature")
    form = table.dialog("New creature")
    form.box("Name").first.fill("Count Orlok")
    form.box("What enemies call it").fill("A pale man")
    table.choose_file(form.button("Upload a portrait"), file_of("count.png", saved(halves)))
    crop = table.dialog("Crop the portrait")
    crop.element.get_by_role("button", name="The part to keep").click(position={"x": 390, "y": 99})
    crop.submit("Use it")
    form.submit("Save")

    upload = entry(gm, "Count Orlok")["sheet"]["portrait"].removeprefix("upload:")
    portrait = opened(gm.get(f"uploads/{upload}/").content).convert("RGB")
    red, _, blue = portrait.resize((1, 1)).getpixel((0, 0))
    assert portrait.width == portrait.height
    assert red < 20 < 235 < blue

    table.place("Count Orlok", (4, 4))
    table.place("Sister Maud", (3, 4))
    player = gm.invite("Pat")
    names = ["A pale man", "Sister Maud"]
    becomes(lambda: sorted(each["name"] for each in player.view()["creatures"].values()), names)


def test_an_entry_is_edited_deleted_and_restored(gm, table):
    bestiary = table.panel("Bestiary")
    edit(table, "Ogre")
    form = table.dialog("Ogre")
    form.box("Side").select_option("Neutral")
    form.press("Choose a picture")
    icons = table.dialog("Built-in pictures")
    icons.box("Search the pictures").fill("wolf h")
    icons.submit("wolf head")
    form.submit("Save")
    ogre = entry(gm, "Ogre")
    assert (ogre["side"], ogre["sheet"]["portrait"]) == ("neutral", "icon:wolf-head")

    edit(table, "Ogre")
    form.submit("Delete")
    assert entry(gm, "Ogre") is None
    table.button("Restore").click()
    expect(bestiary.button("Place Ogre")).to_be_visible()
    assert entry(gm, "Ogre")["sheet"] == ogre["sheet"]


def test_a_duplicate_takes_what_was_typed_and_leaves_its_original_alone(gm, table):
    before = entry(gm, "Ogre")
    edit(table, "Ogre")
    table.dialog("Ogre").box("Health").fill("99")
    table.dialog("Ogre").submit("Duplicate")
    table.dialog("New creature").submit("Save")
    assert entry(gm, "Ogre (copy)")["sheet"]["max_health"] == 99
    assert entry(gm, "Ogre") == before


def test_a_spreadsheet_is_imported_or_refused_with_the_place_and_exported(table):
    bestiary = table.panel("Bestiary")
    table.choose_file(bestiary.button("Import"), file_of("bad.csv", b'name,hp\n"Yeti,4\n'))
    expect(bestiary.element.get_by_role("alert")).to_contain_text("ine 2")

    sheet = "Name;HP;Speed\r\nYéti;31;40 ft\r\nOgre;77;30\r\n".encode("utf-16")
    table.choose_file(bestiary.button("Import"), file_of("beasts.csv", sheet))
    table.dialog("Import beasts.csv").submit("Import")
    bestiary.says("Added 1 creature and changed 1 creature.")
    expect(bestiary.button("Place Yéti")).to_contain_text("31 Health")

    for kind in "CSV", "JSON":
        with table.page.expect_download() as download:
            bestiary.press(f"Download as {kind}")
        assert download.value.suggested_filename.endswith(kind.lower())
        assert "Yéti" in download.value.path().read_text()


def test_an_import_is_previewed_and_can_be_read_otherwise_before_it_is_kept(gm, table):
    text = "Name,HP,STR,Size,CR\nChimère,40,3,,6\nOgre,99,,,2\nBlob,0,,,1\nMimic,9,,VARIES,2\n"
    file = file_of("beasts.csv", text.encode("cp1252"))
    bestiary, preview = table.panel("Bestiary"), table.dialog("Import beasts.csv")
    before = entry(gm, "Ogre")
    table.choose_file(bestiary.button("Import"), file)
    preview.says("This adds 1 creature, changes 1 creature and leaves out 2 rows.")
    expect(preview.box("Changed")).to_have_text(f"Ogre Health {before['sheet']['max_health']} → 99")
    expect(preview.box("Cannot be read")).to_contain_text("Line 4: Blob The Health must be")
    expect(preview.box("Columns").get_by_role("row", name="CR")).to_contain_text("Not read")
    preview.submit("Cancel")
    assert entry(gm, "Ogre") == before

    table.choose_file(bestiary.button("Import"), file)
    preview.box("The file’s alphabet is").select_option("cp1251")
    expect(preview.box("Added")).to_contain_text("Chimиre")
    preview.box("The file’s alphabet is").select_option("cp1252")
    preview.box("Abilities with no sign are").select_option("scores")
    preview.box("Size").uncheck()
    expect(preview.box("Added")).to_contain_text("Strength −4")
    preview.submit("Import without 1 row")
    bestiary.says("Added 2 creatures, changed 1 creature and left out 1 row.")
    assert entry(gm, "Chimère")["sheet"]["modifiers"] == {"strength": -4}
    assert entry(gm, "Ogre")["sheet"] == before["sheet"] | {"max_health": 99}


def test_to_bestiary_updates_the_entry_that_a_creature_came_from(gm, table):
    before = entry(gm, "Goblin")
    for square in (3, 2), (4, 2):
        placed = gm.command("place", sheet=before["sheet"] | {"ac": 19}, side="foes", at=square)
        assert placed["ok"]
    count = len(ok(gm.get("bestiary/"))["entries"])
    table.panel("Bestiary")
    table.click(4, 2)
    table.card("Goblin 2").press("To bestiary")
    table.dialog("Goblin").says("Save updates the bestiary’s Goblin")
    table.dialog("Goblin").submit("Save")
    assert entry(gm, "Goblin") == before | {"sheet": before["sheet"] | {"ac": 19}}
    assert len(ok(gm.get("bestiary/"))["entries"]) == count

    table.card("Goblin 2").press("To bestiary")
    table.dialog("Goblin").box("Name").first.fill("Goblin king")
    table.dialog("Goblin").submit("Save")
    assert entry(gm, "Goblin king")["id"] != entry(gm, "Goblin")["id"]
