"""What `vtt serve` does to the data folder before it loads the rest of the site."""

import gc

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from vtt.accounts import signup
from vtt.campaigns.arrival import clear_abandoned
from vtt.hosting.backup.running import mark_running


def prepare_data() -> str | None:
    """Migrates and tidies. Gives the secret of the owner's invitation, if there is no owner yet."""
    mark_running()
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        call_command("migrate", verbosity=0, skip_checks=True)
        call_command("clearsessions")
        clear_abandoned()
        secret = signup.invite_first_owner()
    connection.close()
    # Migrating leaves 6 MB of models behind. Freed now, it is room for what is loaded next.
    gc.collect()
    return secret
