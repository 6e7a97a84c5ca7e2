"""What is drawn on the board: its pixels, and the tokens and words of each frame."""

from tests.browser.support.table import Table

# Each frame begins with the ground, which is wider than the window. Other pictures are tokens.
SPY = """
    window.drawn = [];
    const pen = CanvasRenderingContext2D.prototype;
    const { drawImage, fillText } = pen;
    pen.drawImage = function (picture, x, y, width, height) {
        if (this.canvas.matches(".board") && this.canvas.dataset.grid) {
            const [left, top, side] = this.canvas.dataset.grid.split(" ").map(Number);
            const at = [(x + width / 2 - left) / side, (y + height / 2 - top) / side];
            if (picture.width > innerWidth) drawn.push({ tokens: [], words: [] });
            else drawn.at(-1).tokens.push(at.map((part) => Math.round(part * 10 - 5) / 10));
        }
        return drawImage.apply(this, arguments);
    };
    pen.fillText = function (text) {
        if (this.canvas.matches(".board")) drawn.at(-1).words.push(text);
        return fillText.apply(this, arguments);
    };
"""
PIXEL = """(board, [x, y]) => {
    const [left, top, side] = board.dataset.grid.split(" ").map(Number);
    return [...board.getContext("2d").getImageData(left + x * side, top + y * side, 1, 1).data];
}"""
CLEAR = """points => points.every(([x, y]) =>
    document.elementFromPoint(x, y)?.matches("canvas.board") &&
    ![...document.querySelectorAll(".floating")].some((cover) => {
        const { left, top, right, bottom } = cover.getBoundingClientRect();
        const isOver = left < x && x < right && top < y && y < bottom;
        return isOver && cover.checkVisibility({ visibilityProperty: true });
    }))"""


class Watched(Table):
    """A table whose every frame is noted. Its clock runs until `stop_clock`."""

    def __init__(self, page):
        page.clock.install(time=0)
        page.add_init_script(SPY)
        super().__init__(page)

    @property
    def drawn(self):
        return self.page.evaluate("drawn")

    def stop_clock(self):
        """From here on frames come only from `run_for`, however busy the machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        self.run_for(1)

    def run_for(self, seconds):
        """The frames that are drawn in that much of the page's time."""
        self.page.evaluate("drawn.length = 0")
        self.page.clock.run_for(round(seconds * 1000))
        return self.drawn

    def shows_word(self, word):
        self.page.wait_for_function("word => drawn.some(f => f.words.includes(word))", arg=word)

    def shows_tokens(self, *squares):
        same = "all => String(drawn.at(-1)?.tokens.toSorted()) === String(all.toSorted())"
        self.page.wait_for_function(same, arg=[list(square) for square in squares])


def colour_at(table, x, y):
    """Red, green and blue at a point of the board."""
    return table.board.evaluate(PIXEL, [x, y])[:3]


def brightness_at(table, x, y):
    return max(colour_at(table, x, y))


def camera_of(table):
    """The point of the board at the middle of the window, and the pixels to a square."""
    table.settle()
    left, top, side = map(float, table.board.get_attribute("data-grid").split())
    size = table.page.viewport_size
    return (size["width"] / 2 - left) / side, (size["height"] / 2 - top) / side, side


def is_centred_on(table, x, y):
    """The middle is that of what the panels leave free."""
    across, down, side = camera_of(table)
    return abs(down - y) * side < 20 and abs(across - x) * side < 200


def in_the_clear(table, *squares):
    """Whether a press on each of these reaches the board, and no bar or panel hides any."""
    return table.page.evaluate(CLEAR, [table.pixel(*square) for square in squares])


def steps(start, end, row):
    """A path along one row."""
    way = 1 if end > start else -1
    return [[x, row] for x in range(start + way, end + way, way)]
