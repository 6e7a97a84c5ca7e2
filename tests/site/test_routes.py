"""Walks every route as each kind of visitor, by cookie and by token."""

import re
from io import BytesIO
from itertools import count

import pytest
from PIL import Image

from tests.content.sounds import add_sound
from tests.site.expectations import ROUTES
from tests.support.clients import PASSWORD, ok
from tests.support.processes import eventually
from vtt.schema.catalogue import METHODS, routes
from vtt.schema.openapi import PARAMETER

NO_SUCH_CAMPAIGN = "0" * 12
CSRF_TOKEN = re.compile(r'value="\w{64}"')


def methods_of(view):
    if not isinstance(view, type):
        return {"GET"}
    return {m.upper() for m in METHODS if m in view.http_method_names and hasattr(view, m)}


def test_every_route_has_an_expectation():
    served = {PARAMETER.sub(r"<\2>", route): methods_of(view) for route, view in routes()}
    assert served == {route: set(methods) for route, methods in ROUTES.items()}


def picture():
    file = BytesIO()
    Image.new("RGB", (280, 280), "teal").save(file, "PNG")
    return {"file": ("cave [4x4].png", file.getvalue())}


def furnish(gm):
    """Something real for each parameter of a path to name."""
    scene = ok(gm.post("scenes/", files=picture()))["id"]
    gm.do("show_scene", scene=scene)
    gm.do("place", id="ana", sheet={"name": "Ana"}, side="party", at=[1, 1])
    gm.do("start_combat")
    gm.do("set_table", players_edit_sheets=True)
    eventually(lambda: gm.get("tiles/0/0/0/").status_code == 200, "the picture to be cut")
    upload = ok(gm.post("uploads/", files=picture()))["id"]
    page = ok(gm.post("journal/", json={"title": "Cave", "markdown": f"![](upload:{upload})"}))[
        "id"
    ]
    ok(gm.patch(f"journal/{page}/", json={"everybody": True, "editable": True}))
    return {
        "page_id": page,
        "passage": "aside",
        "campaign_id": gm.campaign_id,
        "scene_id": scene,
        "upload_id": upload,
        "sound_id": add_sound(gm),
        "entry": ok(gm.get("bestiary/"))["entries"][0]["id"],
        "number": gm.invite("Bo").number,
        "role": "spectator",
        "code": gm.invites["player"],
        "secret": "wrong",
        **dict.fromkeys(("level", "x", "y"), 0),
    }


def visitors_by_token(server, gm):
    return {
        "stranger": server.client(),
        "other gm": server.campaign(),
        "spectator": gm.invite("Cy", "spectator"),
        "player": gm.invite("Ana"),
        "gm": gm,
    }


def visitors_by_cookie(server, gm):
    visitors = {
        who: server.client() for who in ("stranger", "other gm", "spectator", "player", "gm")
    }
    visitors["stranger"].get("/sign-in/")
    for who, account in {"other gm": server.campaign().account, "gm": gm.account}.items():
        visitors[who].submit("/sign-in/", username=account.username, password=PASSWORD)
    for role in ("spectator", "player"):
        visitors[role].submit(gm.join_link(role), name=role)
    return visitors


def shut_out(answer):
    to_sign_in = answer.headers.get("Location", "").startswith("/sign-in/")
    return answer.status_code in (401, 403, 404) or to_sign_in


def told(answer, campaign_id):
    return answer.status_code, CSRF_TOKEN.sub("", answer.text).replace(campaign_id, "")


@pytest.mark.slow
@pytest.mark.parametrize("arrive", [visitors_by_token, visitors_by_cookie])
def test_each_visitor_is_let_in_only_where_expected(server, arrive):
    gm = server.campaign()
    names, visitors = furnish(gm), arrive(server, gm)
    addresses = count()
    wrong = []

    def call(visitor, method, route, **instead):
        path = PARAMETER.sub(lambda found: str((names | instead)[found[2]]), route)
        # Each from a new address, lest the wrong secrets among them add up to a lock-out.
        headers = visitor.csrf | {"X-Forwarded-For": f"2001:db8:{next(addresses):x}::1"}
        return visitor.request(method, path, headers=headers)

    def spoils(step):
        """What would spoil the walk for the steps after it goes last."""
        route, method, _ = step
        return route == "/sign-out/", method == "DELETE", -len(route)

    steps = [(route, *each) for route, methods in ROUTES.items() for each in methods.items()]
    for route, method, allowed in sorted(steps, key=spoils):
        if arrive is visitors_by_token and not route.startswith("/api/"):
            continue
        for who, visitor in visitors.items():
            answer = call(visitor, method, route)
            if answer.status_code >= 500 or shut_out(answer) == (who in allowed):
                wrong.append(f"{method} {route} as {who}: {answer.status_code}")
            elif who not in allowed and "<campaign_id>" in route:
                nothing = call(visitor, method, route, campaign_id=NO_SUCH_CAMPAIGN)
                if told(answer, gm.campaign_id) != told(nothing, NO_SUCH_CAMPAIGN):
                    wrong.append(f"{method} {route} tells {who} that the campaign exists")
    assert wrong == []
