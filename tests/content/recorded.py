"""Reading a site that an earlier release stored, beside what that release answered."""

from tests.support.clients import PASSWORD, ok

REWORDED = {}
"""A recorded line's text, and what it says now."""


def difference(recorded, given, path=""):
    """Where `given` first fails to hold what was `recorded`, or None. Keys may have been added."""
    if isinstance(recorded, dict) and isinstance(given, dict):
        if lacking := recorded.keys() - given.keys():
            return f"{path} lacks {sorted(lacking)}"
        by_id = path.endswith(("/creatures", "/terrain", "/lights", "/marks", "/notes"))
        if by_id and (extra := given.keys() - recorded.keys()):
            return f"{path} has gained {sorted(extra)}"
        pairs = ((key, value, given[key]) for key, value in recorded.items())
    elif isinstance(recorded, list) and isinstance(given, list) and len(recorded) == len(given):
        pairs = zip(range(len(given)), recorded, given, strict=True)
    else:
        wanted = REWORDED.get(recorded, recorded) if path.endswith("/text") else recorded
        return None if given == wanted else f"{path} is {given!r}, and was {recorded!r}"
    found = (difference(old, new, f"{path}/{key}") for key, old, new in pairs if old != new)
    return next(filter(None, found), None)


def assert_holds(recorded, given, what):
    found = difference(recorded, given, what)
    assert found is None, found


def seats_of(server, username):
    """The account's seat as GM of each of its campaigns, by their names."""
    browser, seats = server.client(), {}
    browser.submit("/sign-in/", username=username, password=PASSWORD)
    for campaign in ok(browser.get("campaigns/"))["campaigns"]:
        seats[campaign["name"]] = gm = browser.gm_of(campaign | {"invites": {}})
        gm.cookies = browser.cookies
        gm.headers.update(browser.csrf)
    return seats
