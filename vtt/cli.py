"""The `vtt` command. Flags become environment variables, which the settings then read."""

import argparse
import os
import sys
from importlib.metadata import version
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError

from vtt.files.errors import FileError
from vtt.hosting import memory
from vtt.site import environment
from vtt.site.errors import ApiError


def main() -> None:
    chosen = vars(_parser().parse_args())
    for flag in ("data", "host", "port", "public_url", "open_signup", "trusted_proxy"):
        if chosen.get(flag):
            os.environ[f"VTT_{flag.upper()}"] = str(chosen[flag])
    os.environ["DJANGO_SETTINGS_MODULE"] = "vtt.settings"
    # Our arrays are small: numpy's idle threads would only cost memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if chosen["command"] in ("restore", "import"):
            _refuse_a_stranger(environment.data_folder())
        django.setup()
        if chosen["command"] == "serve":
            port = chosen["port"]
            _serve(chosen["host"], environment.USUAL_PORT if port is None else port)
        else:
            print(_chore(chosen))
    except DatabaseError as error:
        sys.exit(f"vtt: Cannot use the database: {error}")
    except OSError as error:
        cause = f"Cannot use {error.filename}: {error.strerror}." if error.filename else error
        sys.exit(f"vtt: {cause}")
    except (ApiError, CommandError, FileError, ImproperlyConfigured) as error:
        sys.exit(f"vtt: {error}")


def _refuse_a_stranger(folder: Path) -> None:
    """Files written by anybody but the folder's owner, such as root, would lock the server out."""
    if sys.platform != "win32" and (owner := folder.stat().st_uid) != os.geteuid():
        raise CommandError(
            f"{folder} belongs to another user, who could not use what this would write. "
            f"Run it as that user: sudo -u '#{owner}' vtt …"
        )


def _serve(host: str, port: int) -> None:
    with memory.without_extras():
        from vtt.hosting.starting import prepare_data  # Models need Django set up.

        secret = prepare_data()
        from vtt.hosting.serve import serve

    serve(host, port, secret)


def _chore(chosen: dict[str, Any]) -> str:
    from vtt.hosting import chores  # Models need Django set up.

    match chosen["command"]:
        case "backup":
            return chores.backup(chosen["file"])
        case "restore":
            return chores.restore(chosen["file"], replace=chosen["replace"])
        case "import":
            return chores.import_archive(chosen["file"], chosen["username"])
        case _:
            return chores.recover(chosen["username"], chosen["port"])


def _parser() -> argparse.ArgumentParser:
    data = argparse.ArgumentParser(add_help=False)
    data.add_argument("--data", metavar="DIR", help="the folder that holds the site")
    address = argparse.ArgumentParser(add_help=False, parents=[data])
    address.add_argument(
        "--port", type=_port, default=environment.text("VTT_PORT") or None, help="8000 by default"
    )
    address.add_argument(
        "--public-url",
        metavar="URL",
        type=_public_url,
        default=environment.text("VTT_PUBLIC_URL") or None,
        help="where people reach the site, if by a tunnel or a proxy",
    )

    parser = argparse.ArgumentParser(prog="vtt", description="Sightline, a virtual tabletop.")
    parser.add_argument("--version", action="version", version=f"Sightline {version('sightline')}")
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser(
        "serve",
        parents=[address],
        help="host the site",
        epilog="Each flag is also a variable: --public-url is VTT_PUBLIC_URL. DATABASE_URL and "
        "REDIS_URL switch to PostgreSQL and Redis.",
    )
    serve.add_argument(
        "--host",
        default=environment.text("VTT_HOST", "127.0.0.1"),
        help="127.0.0.1 by default; 0.0.0.0 lets your network in",
    )
    serve.add_argument("--open-signup", action="store_true", help="let anybody become a GM")
    serve.add_argument(
        "--trusted-proxy",
        metavar="ADDRESSES",
        type=_networks,
        default=environment.text("VTT_TRUSTED_PROXY"),
        help="proxies whose X-Forwarded-For is believed, with commas between",
    )

    backup = commands.add_parser("backup", parents=[data], help="save the whole site to a file")
    backup.add_argument("file", type=Path)
    restore = commands.add_parser("restore", parents=[data], help="bring a backup back")
    restore.add_argument("file", type=Path)
    restore.add_argument("--replace", action="store_true", help="overwrite the site that is there")
    importing = commands.add_parser(
        "import", parents=[data], help="open an exported campaign, however large"
    )
    importing.add_argument("file", type=Path)
    importing.add_argument("username", nargs="?", default="", help="its GM; the owner by default")
    recover = commands.add_parser(
        "recover", parents=[address], help="print a link that sets a new password"
    )
    recover.add_argument("username", nargs="?", default="", help="the owner by default")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise argparse.ArgumentTypeError(f"{text!r} should look like https://table.example.org")
    # As a browser writes an origin.
    usual_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}"


def _networks(text: str) -> str:
    try:
        return ",".join(str(ip_network(n, strict=False)) for n in text.replace(",", " ").split())
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
