"""PostgreSQL, Redis and nginx from the system's packages, each private to one test run.

`python -m tests.support.services pytest …` runs a command with the first two up, and the tests
under it then use them in place of SQLite and the in-memory layer.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.support.packages import find_program
from tests.support.processes import Program

DEPLOY = Path(__file__).resolve().parents[2] / "deploy"


class Service(Program):
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"sightline-{type(self).__name__.lower()}-"))
        super().__init__(self.folder / "log")

    def __exit__(self, *error):
        super().__exit__(*error)
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT  # The fast shutdown, which waits for no client.

    def __init__(self):
        super().__init__()
        self.url = f"postgres://sightline@127.0.0.1:{self.port}/postgres"
        self.owner = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(self.folder, "nobody")
            self.owner["user"] = "nobody"
        initdb = [find_program("initdb"), "data", "-U", "sightline", "-A", "trust", "--no-sync"]
        subprocess.run(
            [*initdb, "-E", "UTF8", "--locale=C"], check=True, capture_output=True, **self.owner
        )

    def launch(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-N", "300"]
        return {"args": [find_program("postgres"), *options], **self.owner}

    def is_ready(self):
        probe = [find_program("pg_isready"), "-q", "-d", self.url]
        return super().is_ready() and subprocess.run(probe).returncode == 0

    def database(self, key):
        return database_for(self.url, key)


def database_for(cluster_url, key):
    """The URL of a database that is new the first time that `key` is asked for."""
    import psycopg

    name = "site_" + hashlib.sha256(str(key).encode()).hexdigest()[:16]
    with (
        psycopg.connect(cluster_url, autocommit=True) as connection,
        suppress(psycopg.errors.DuplicateDatabase),
    ):
        connection.execute(f"CREATE DATABASE {name}")
    return f"{cluster_url.rpartition('/')[0]}/{name}"


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def launch(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return {"args": [find_program("redis-server"), *options], "cwd": self.folder}


class Nginx(Service):
    """deploy/nginx.conf, with only its ports and certificate changed."""

    def __init__(self, *servers):
        super().__init__()
        self.servers = servers
        self.url = f"https://localhost:{self.port}"
        self.certificate = self.folder / "fullchain.pem"
        self.folder.chmod(0o755)
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run(
            ["openssl", *request.split(), *files.split()],
            cwd=self.folder,
            check=True,
            capture_output=True,
        )

    def launch(self):
        site = (DEPLOY / "nginx.conf").read_text()
        for theirs, ours in {
            "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{s.port};" for s in self.servers),
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen unix:{self.folder}/plain.sock",
            "/etc/letsencrypt/live/table.example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert theirs in site, f"deploy/nginx.conf no longer has {theirs!r}"
            site = site.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        spools = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; events { worker_connections 8192; }"
            f"http {{ access_log off; {spools}\n{site} }}"
        )
        options = ["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        return {"args": [find_program("nginx"), *options]}


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        urls = {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        status = subprocess.run(sys.argv[1:], env=os.environ | urls).returncode
    sys.exit(status)
