"""The site's own settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["VTT_DATA"] = tempfile.mkdtemp(prefix="sightline-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["REDIS_URL"] = ""
atexit.register(shutil.rmtree, os.environ["VTT_DATA"], ignore_errors=True)

from vtt.settings import *  # noqa: F403
from vtt.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, since threads cannot share a database in memory as they do a real one.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
