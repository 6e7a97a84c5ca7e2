"""A person's clicks and the boxes that they fill in, as the browser reports them."""

# Kept in the tab, so that the list outlives a change of page and is never a report behind.
LISTEN = """
    const noted = () => JSON.parse(sessionStorage.effort ?? "[]");
    const note = ({ ariaLabel, name, textContent }) => {
        sessionStorage.effort = JSON.stringify([...noted(), ariaLabel || name || textContent]);
    };
    addEventListener("pointerdown", ({ button, target }) => button || note(target), true);
    const filled = new WeakSet();
    addEventListener("input", ({ target }) => {
        if (!filled.has(target) && target.type !== "checkbox") note(target);
        filled.add(target);
    }, true);
    window.notedEffort = noted;
"""


class Effort:
    def __init__(self, page):
        self.page = page
        page.context.add_init_script(LISTEN)

    def forget(self):
        self.page.evaluate("delete sessionStorage.effort")

    @property
    def steps(self):
        return self.page.evaluate("notedEffort()")
