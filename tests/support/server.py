"""A real `vtt serve`, with a port and a data folder of its own."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.clients import Client
from tests.support.processes import PATIENCE, Program
from tests.support.services import database_for

ROOT = Path(__file__).resolve().parents[2]
VTT = (sys.executable, "-m", "vtt")


def plain_environment():
    """This process's environment, without anything that would steer a server."""
    steering = ("VTT_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(steering)}


class Server(Program):
    """Servers that are given the same `data` and `env` form one site.

    Under `python -m tests.support.services`, each data folder also gets a PostgreSQL database.
    """

    def __init__(self, data, *flags, env=None, open_signup=True, command=VTT):
        super().__init__(None)
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self.log_path = self.data.with_name(f"{self.data.name}-{self.port}.log")
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command
        self.flags = [*flags, *(["--open-signup"] if open_signup else [])]
        self.env = plain_environment() | {"VTT_DATA": str(self.data)} | (env or {})
        if (cluster := os.environ.get("TEST_DATABASE_URL")) and "DATABASE_URL" not in self.env:
            self.env["DATABASE_URL"] = database_for(cluster, self.data)
            self.env.setdefault("REDIS_URL", os.environ["TEST_REDIS_URL"])

    def launch(self):
        arguments = [*self.command, "serve", "--port", str(self.port), *self.flags]
        return {"args": arguments, "env": self.env, "cwd": self.data}

    def is_ready(self):
        with suppress(httpx.TransportError):
            return super().is_ready() and self.client().get("/healthz").status_code == 200
        return False

    def vtt(self, *arguments):
        """Runs another `vtt` command on this site."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env,
            cwd=self.data,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    @property
    def owner_link(self):
        return re.findall(r"\S+/welcome/\S+", self.log)[-1]

    @property
    def memory(self):
        """Its resident bytes now, and at their highest. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return tuple(int(re.search(rf"{k}:\s+(\d+)", status)[1]) * 1024 for k in ("VmRSS", "VmHWM"))

    def client(self):
        """A stranger."""
        return Client(self.url)

    def account(self, username=None):
        return self.client().sign_up(username)

    def campaign(self, name="The Sunken Keep", **options):
        """A new account's new campaign, as its GM's seat."""
        return self.account().campaign(name, **options)


class Uvicorn(Server):
    """The same site under another ASGI server, which leaves migrating to its operator."""

    def launch(self):
        migrate = [sys.executable, ROOT / "manage.py", "migrate", "--verbosity", "0"]
        subprocess.run(migrate, env=self.env, check=True)
        options = f"--port {self.port} --log-level warning --ws-per-message-deflate false"
        arguments = [sys.executable, "-m", "uvicorn", "vtt.asgi:application", *options.split()]
        return {"args": arguments, "env": self.env | {"VTT_OPEN_SIGNUP": "1"}, "cwd": self.data}
