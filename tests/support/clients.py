"""The API as a program meets it."""

import copy
import secrets
import ssl
from functools import cache

import httpx

from tests.support.processes import PATIENCE
from tests.support.sockets import Socket, as_command, new_id

PASSWORD = "a long enough password"


@cache
def _transport():
    # Shared, and without reuse of connections: a killed server leaves no dead one behind.
    return httpx.HTTPTransport(
        verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        limits=httpx.Limits(max_keepalive_connections=0),
    )


def ok(response):
    """The JSON of an answer that must have succeeded."""
    assert response.is_success, f"{response.request.url}: {response.status_code} {response.text}"
    return response.json() if response.content else None


class Client(httpx.Client):
    """Paths are relative to /api/v1/ unless they begin with a slash. It keeps cookies."""

    def __init__(self, url, token=None, prefix="/api/v1/"):
        headers = {"Authorization": f"Token {token}"} if token else {}
        super().__init__(headers=headers, timeout=PATIENCE, transport=_transport(), trust_env=False)
        self.url, self.token, self.prefix = url, token, prefix

    def build_request(self, method, url, **options):
        if not str(url).startswith("http"):
            url = self.url + (url if url.startswith("/") else self.prefix + url)
        return super().build_request(method, url, **options)

    def submit(self, path, **fields):
        """Sends a page's form, as a browser does."""
        self.get(path)
        return self.post(path, data=fields, headers=self.csrf)

    @property
    def csrf(self):
        return {"X-CSRFToken": self.cookies.get("csrftoken", "")}

    def sign_up(self, username=None):
        username = username or f"gm-{secrets.token_hex(4)}"
        made = ok(self.post("accounts/", json={"username": username, "password": PASSWORD}))
        account = Client(self.url, made["token"])
        account.username = username
        return account

    def campaign(self, name="The Sunken Keep", system=None, **options):
        body = {"name": name, "options": options} | ({"system": system} if system else {})
        return self.gm_of(ok(self.post("campaigns/", json=body)))

    def gm_of(self, made):
        """The GM's seat, from the answer that made a campaign: a new one, the demo or an import."""
        gm = Seat(self.url, self.token, made["id"], 1)
        gm.invites, gm.account = made["invites"], self
        return gm


class Seat(Client):
    """Paths are relative to its campaign: `seat.get("view/")`."""

    def __init__(self, url, token, campaign_id, number):
        super().__init__(url, token, f"/api/v1/campaigns/{campaign_id}/")
        self.campaign_id, self.number = campaign_id, number

    def through(self, server):
        """The same seat, by way of another process or a proxy."""
        twin = copy.copy(self)
        twin.url = server.url
        return twin

    def invite(self, name, role="player"):
        joined = ok(self.post(f"/api/v1/invites/{self.invites[role]}/join/", json={"name": name}))
        return Seat(self.url, joined["token"], joined["campaign"], joined["seat"])

    def invite_to_play(self, creature, name="Pat"):
        """The seat of a new player, who is given that creature."""
        player = self.invite(name)
        self.do("assign", target=creature, seat=player.number)
        return player

    def join_link(self, role="player"):
        return f"{self.url}/join/{self.invites[role]}/"

    def command(self, command, /, **keys):
        """The result of `command("dodge", actor="ana")`, or of a command that is a dict."""
        order = {"id": new_id(), "command": as_command(command, keys)}
        return ok(self.post("commands/", json=order))

    def do(self, command, /, **keys):
        """The same, for a command that must be accepted."""
        result = self.command(command, **keys)
        assert result["ok"], result
        return result

    def show(self, scenario):
        """Makes a scene of a scenario, shows it, and returns its id."""
        scene = ok(self.post("scenes/", json=scenario))["id"]
        self.do("show_scene", scene=scene)
        return scene

    def view(self, **query):
        return ok(self.get("view/", params=query))["view"]

    @property
    def socket_url(self):
        return f"{self.url.replace('http', 'ws', 1)}/ws/v1/campaigns/{self.campaign_id}/"

    def connect(self, **options):
        """A websocket that has had its snapshot. Use it in a `with`."""
        return Socket(self.socket_url, {"Authorization": f"Token {self.token}"}, **options)
