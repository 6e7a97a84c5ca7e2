"""A person's inputs, as the browser reports them.

One input is a click, a tap or a drag; a file chosen; a key pressed outside a field; or a field
typed in, with the click that entered it and the Enter that ends it.
"""

# Kept in the tab, so that the list outlives a change of page and is never a report behind.
LISTEN = """
    const noted = () => JSON.parse(sessionStorage.effort ?? "[]");
    const note = ({ ariaLabel, name, textContent }) => {
        sessionStorage.effort = JSON.stringify([...noted(), ariaLabel || name || textContent]);
    };
    let field = null;
    const isField = (it) => it.matches("textarea, input:not([type=checkbox], [type=radio])");
    addEventListener("pointerdown", ({ button, target }) => {
        if (button === 0) note(target);
        field = isField(target) ? target : null;
    }, true);
    addEventListener("input", ({ target }) => {
        if (target.type === "checkbox" || target.type === "radio") return;
        if (target !== field) note(target);
        field = target;
    }, true);
    addEventListener("keydown", ({ key, target }) => {
        if (!isField(target)) note({ name: key });
        else if (key === "Enter") field = null;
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
