"""What the operator chooses, read from the environment. Each flag of `vtt serve` lands here."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

USUAL_PORT = 8000


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str) -> bool:
    return text(name).lower() in {"1", "true", "yes", "on"}


def data_folder() -> Path:
    chosen = text("VTT_DATA")
    folder = Path(chosen).expanduser() if chosen else user_data_path("sightline", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """Made on first start, by one of the processes that start together."""
    path, draft = folder / "secret-key", folder / "secret-key.new"
    if not path.exists():
        with FileLock(folder / "secret-key.lock"):
            if not path.exists():
                draft.touch(0o600)
                with draft.open("wb") as file:
                    file.write(secrets.token_urlsafe(48).encode())
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    found: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(folder / "sightline.sqlite3"),
    }
    if url := text("DATABASE_URL"):
        found = _database_at(url)
    if found["ENGINE"].endswith("sqlite3"):
        # Without `fullfsync`, macOS leaves a commit in the drive's cache. Others ignore it.
        pragmas = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON")
        options: dict[str, Any] = {
            "init_command": "; ".join(f"PRAGMA {each}" for each in pragmas),
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        found["ENGINE"] = "vtt.site.postgres"
        # The pool doubles its wait between tries. Giving up early lets a new request try at once.
        pool = {"min_size": 2, "max_size": 32, "timeout": 10, "reconnect_timeout": 1}
        options = {"pool": pool, "connect_timeout": 5}
    return found | {"OPTIONS": options | found.get("OPTIONS", {})}


def _database_at(url: str) -> dict[str, Any]:
    unreadable = ImproperlyConfigured(
        "DATABASE_URL should look like postgres://USER:PASSWORD@HOST/NAME. "
        "In a password, write / as %2F, ? as %3F and # as %23."
    )
    try:
        # One of those in a password ends the host's part early, and leaves the @ outside it.
        host = urlsplit(url).netloc
        if ":" in host and "@" not in host and "@" in url.partition("user=")[0]:
            raise unreadable
        return dict(dj_database_url.parse(url))
    except ValueError:
        raise unreadable from None


def channel_layer() -> dict[str, Any]:
    if url := text("REDIS_URL"):
        return {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [url], "prefix": "sightline"},
        }
    return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
