"""The table as a person meets it: by what the screen shows, and by pointing at squares."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import sit
from tests.support.processes import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


class Table:
    """Also keeps every websocket frame that the page receives, in `frames`."""

    def __init__(self, page):
        self.page, self.frames = page, []
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.board = page.locator("canvas.board")
        self.turn = self.region("Turn")
        self.actions = self.region("Actions")
        self.preview = self.region("Preview")
        self.log = self.region("What has happened")
        self.refusal = page.locator(".refusal")

    @classmethod
    def of(cls, page, seat):
        """Sits down at a seat that was made through the API."""
        table = cls(page)
        sit(page, seat)
        table.settle()
        return table

    def _keep(self, frame):
        self.frames.append(frame)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self):
        """Waits for a board that stands still and an action bar that is up to date."""
        expect(self.board).not_to_have_attribute("data-grid", "")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def pixel(self, x, y):
        """Where a point of the board is in the window. Whole numbers mean a square's middle."""
        self.settle()
        if isinstance(x, int) and isinstance(y, int):
            x, y = x + 0.5, y + 0.5
        left, top, side = map(float, self.board.get_attribute("data-grid").split())
        return left + x * side, top + y * side

    def _uncovered(self, x, y):
        """The same, after dragging the map out from under any panel, as a person would."""
        is_board = "([x, y]) => document.elementFromPoint(x, y)?.matches('canvas.board')"
        if not self.page.evaluate(is_board, self.pixel(x, y)):
            size = self.page.viewport_size
            middle = size["width"] / 2, size["height"] / 2
            from_x, from_y = self.pixel(x, y)
            self._drag(middle, (2 * middle[0] - from_x, 2 * middle[1] - from_y), "middle")
        assert self.page.evaluate(is_board, self.pixel(x, y)), f"A panel covers {x}, {y}."
        return self.pixel(x, y)

    def _drag(self, start, end, button="left"):
        self.page.mouse.move(*start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up(button=button)

    def hover(self, x, y):
        self.page.mouse.move(*self._uncovered(x, y))

    def click(self, x, y, *, button="left"):
        self.page.mouse.click(*self._uncovered(x, y), button=button)

    def tap(self, x, y):
        self.page.touchscreen.tap(*self._uncovered(x, y))

    def drag(self, start, end):
        self._drag(self._uncovered(*start), self.pixel(*end))

    def press(self, *keys):
        for key in keys:
            self.settle()
            self.page.keyboard.press(key)

    def action(self, name):
        """A button of the action bar, opening More if it is under there."""
        self.settle()
        found = self.actions.get_by_role("button", name=name, exact=True)
        if not found.count():
            self.actions.get_by_role("button", name="More").click()
        return found

    def save_picture(self, path, **options):
        """Saves the window once the map's tiles have stopped arriving."""
        self.settle()
        before, shot = None, self.page.screenshot(**options)
        while shot != before:
            self.page.wait_for_timeout(700)
            before, shot = shot, self.page.screenshot(**options)
        Image.open(io.BytesIO(shot)).save(path, quality=80, method=6)
