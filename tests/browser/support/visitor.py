"""Somebody with only a finger or only a keyboard, who notes what is wrong with each screen."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable
from tests.support.chromium import DESKTOP, PHONE, axe_violations, sit

WAYS = {
    "touch": PHONE | {"viewport": {"width": 320, "height": 568}, "color_scheme": "light"},
    "keys": DESKTOP | {"color_scheme": "dark"},
}
MAP = [8, 6]
NOTE_CLICKABLE = """
    window.clickable = new WeakSet();
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (kind) {
        if (/^(dbl)?click$/.test(kind) && this instanceof Element) clickable.add(this);
        return listen.apply(this, arguments);
    };
"""
FAULTS = """(part) => {
    const all = [part, ...part.querySelectorAll("*")].filter((one) => one.checkVisibility());
    const named = (fault) => (one) => `${fault}: ${one.outerHTML.slice(0, 120)}`;
    const takesKeys = (one) => [one, ...one.querySelectorAll("*")].some((it) => it.tabIndex >= 0);
    const { left, right } = part.getBoundingClientRect();
    return [
        ...(left < -1 || right > innerWidth + 1 ? [part] : []).map(named("Off the screen")),
        ...all
            .filter((one) => one.matches(".dialog-body, .side-body, .rail-options, .creature-card"))
            .filter((one) => one.scrollWidth > one.clientWidth)
            .map(named("Too wide")),
        ...all.filter((one) => clickable.has(one) && !takesKeys(one)).map(named("Takes no keys")),
        ...(part.matches("dialog") && document.activeElement === document.body ? [part] : [])
            .filter(() => !matchMedia("(pointer: coarse)").matches)
            .map(named("Has dropped the focus")),
    ];
}"""


class Visitor(GmTable):
    """`faults` gathers what each `check` finds, so that one run reports all of them."""

    def __init__(self, new_page, way, seat, faults):
        super().__init__(new_page(**WAYS[way], reduced_motion="reduce"))
        self.by_touch, self.faults = way == "touch", faults
        self.page.add_init_script(NOTE_CLICKABLE)
        sit(self.page, seat)

    def use(self, *controls):
        """Presses each in turn. A name means that button, in the topmost dialog if one is open."""
        for control in controls:
            if isinstance(control, str):
                top = self.page.locator("body, dialog:modal").last
                control = top.get_by_role("button", name=control, exact=True).last
            if self.by_touch:
                control.tap()
                continue
            expect(control).to_be_visible()
            expect(control).to_be_enabled()
            assert control.evaluate("it => it.tabIndex >= 0"), f"Tab passes {control} by."
            control.press("Space")

    def pick(self, x, y):
        """A square: by a tap, or by walking the board's cursor to it from the top left corner."""
        if self.by_touch:
            return self.tap(x, y)
        self.board.focus()
        self.settle()
        there = ["ArrowLeft"] * MAP[0] + ["ArrowUp"] * MAP[1]
        for key in (*there, *["ArrowRight"] * x, *["ArrowDown"] * y, "Enter"):
            self.page.keyboard.press(key)
        return None

    def _press_tab(self, button, touch):
        self.use(button)

    def check(self, part, words=""):
        """Judges a part of the page, once it says `words`."""
        part = getattr(part, "element", part)
        expect(part).to_be_visible()
        expect(part).to_contain_text(words)
        expect(part).not_to_contain_text("Loading…")
        self.faults.extend(axe_violations(self.page, part) + part.evaluate(FAULTS))

    def check_dialog(self, words=""):
        self.check(self.page.locator("dialog:modal").last, words)

    def close_dialog(self):
        dialogs = self.page.locator("dialog:modal")
        left = dialogs.count() - 1
        if self.by_touch:
            self.use("Close")
        else:
            self.page.keyboard.press("Escape")
        expect(dialogs).to_have_count(left)
