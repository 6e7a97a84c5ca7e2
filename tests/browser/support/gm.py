"""The table as its GM meets it."""

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.support.table import Table
from tests.content.files import as_bytes, saved
from tests.support.chromium import sit
from tests.support.processes import eventually

# The GM's tabs that hold several panels, and the button of the rail that holds several tools.
KITS = {
    "Scene": ["Scenes", "Stage", "Sound", "In sight"],
    "Encounter": ["Bestiary", "Turns", "Odds"],
    "Campaign": ["Characters", "People", "Settings"],
    "Build": [
        *("Select and edit", "Walls and doors", "Terrain", "Lights"),
        *("Things", "Regions", "Sounds", "Notes"),
    ],
}


def two_rooms(**more):
    """A hero in the west room, and two monsters behind the door of the east one."""
    return {
        "name": "Two rooms",
        "map": [14, 8],
        "walls": [
            {"from": [7, 0], "to": [7, 3]},
            {"from": [7, 3], "to": [7, 4], "kind": "door", "id": "oak"},
            {"from": [7, 4], "to": [7, 8]},
        ],
        "creatures": [
            {"id": "ana", "name": "Ana", "side": "party", "at": [5, 3], "health": 20},
            {"id": "imp", "name": "Imp", "side": "foes", "at": [9, 3]},
            {"id": "ogre", "name": "Ogre", "side": "foes", "at": [10, 6], "health": 30},
        ],
    } | more


def ruled_picture(size, side, offset=(0, 0)):
    """A PNG with a grid of its own, as a bare battle map has."""
    picture = Image.new("RGB", size, "#b9a888")
    pen = ImageDraw.Draw(picture)
    for line in range(max(size)):
        x, y = offset[0] + line * side, offset[1] + line * side
        pen.line([(x, 0), (x, size[1])], fill="#5b4d38")
        pen.line([(0, y), (size[0], y)], fill="#5b4d38")
    return saved(picture)


def file_of(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": as_bytes(content)}


def becomes(read, wanted):
    """Waits for the server to hold what a click asked for, and shows the difference if not."""
    try:
        eventually(lambda: read() == wanted)
    except TimeoutError:
        assert read() == wanted


class GmTable(Table):
    @classmethod
    def empty(cls, page, seat):
        """Sits down at a campaign that has no scene yet."""
        table = cls(page)
        sit(page, seat)
        expect(table.region("Getting started")).to_contain_text("Begin with a map")
        return table

    def _open(self, name, region, touch):
        is_gm = self.page.locator("[data-campaign]").get_attribute("data-role") == "gm"
        kits = [kit for kit, members in KITS.items() if is_gm and name in members]
        for label in (*kits, name):
            button = self.page.get_by_role("navigation").get_by_role(
                "button", name=label, exact=True
            )
            if button.get_attribute("aria-pressed") != "true":
                self._press_tab(button, touch)
        expect(self.region(region)).to_be_visible()
        return Part(self.region(region))

    def _press_tab(self, button, touch):
        (button.tap if touch else button.click)()

    def panel(self, name, *, touch=False):
        """Opens a panel by its own name, whichever tab holds it, and returns it."""
        return self._open(name, name, touch)

    def tool(self, name, *, touch=False):
        """Picks a tool up, and returns its options. On a phone, it unfolds the rail first."""
        size, options = self.page.viewport_size, f"{name} options"
        if (size["width"] <= 640 or size["height"] <= 500) and self.region(options).is_hidden():
            fold = self.button("All the tools")
            if fold.get_attribute("aria-expanded") != "true":
                (fold.tap if touch else fold.click)()
        return self._open(name, options, touch)

    def dialog(self, name):
        return Part(self.page.get_by_role("dialog", name=name, exact=True))

    def card(self, name):
        return Part(self.region(f"Card of {name}"))

    def choose_file(self, button, file):
        with self.page.expect_file_chooser() as chooser:
            button.click()
        chooser.value.set_files(file)

    def choose_map(self, file):
        self.choose_file(self.button("Choose a map").first, file)
        expect(self.region("What was read")).to_be_visible()
        return Part(self.region("What was read"))

    def place(self, name, *squares):
        self.panel("Bestiary").press(f"Place {name}")
        for square in squares:
            self.click(*square)

    def invitations(self):
        """The players’ link and the spectators'."""
        self.button("Invite players").click()
        people = Part(self.region("People"))
        return [people.box(f"{who}’ link").input_value() for who in ("Players", "Spectators")]

    def start_combat(self, initiative=None, surprised=()):
        self.button("Start combat").click()
        form = self.dialog("Start combat")
        for name, value in (initiative or {}).items():
            form.box(f"Initiative of {name}").fill(str(value))
        for name in surprised:
            form.box(f"{name} is Surprised").check()
        form.submit("Begin")


class Part:
    """A panel, a dialog or a tool's options."""

    def __init__(self, element):
        self.element = element

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def box(self, label):
        return self.element.get_by_label(label, exact=True)

    def enter(self, label, text):
        self.box(label).fill(str(text))
        self.box(label).press("Enter")

    def submit(self, name):
        self.press(name)
        expect(self.element).to_be_hidden()

    def says(self, text):
        expect(self.element).to_contain_text(text)
