"""What the operator chooses, read from the environment. Each flag of `vtt serve` lands here."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import dj_database_url
from platformdirs import user_data_path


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
    """Made on first start. Of processes that start together, the first to name its key wins."""
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    found: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(folder / "sightline.sqlite3"),
    }
    if url := text("DATABASE_URL"):
        found = dict(dj_database_url.parse(url, conn_health_checks=True))
    if found["ENGINE"].endswith("sqlite3"):
        options: dict[str, Any] = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        options = {"pool": {"min_size": 2, "max_size": 32, "timeout": 10}, "connect_timeout": 5}
    return found | {"OPTIONS": options | found.get("OPTIONS", {})}


def channel_layer() -> dict[str, Any]:
    if url := text("REDIS_URL"):
        return {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [url], "prefix": "sightline"},
        }
    return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 1000}}
