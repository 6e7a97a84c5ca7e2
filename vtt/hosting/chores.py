"""The `vtt` commands that do one job and end. Each gives what to tell the operator."""

from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from vtt.accounts import tokens
from vtt.accounts.models import Account, Campaign
from vtt.campaigns.archive.importing import import_campaign
from vtt.campaigns.lost_files import lost_files
from vtt.hosting.backup.format import applied_migrations
from vtt.hosting.backup.restoring import restore_site
from vtt.hosting.backup.running import running_address
from vtt.hosting.backup.saving import save_site
from vtt.site import addresses
from vtt.site.environment import USUAL_PORT
from vtt.table import service


def backup(file: Path) -> str:
    if file.is_dir() or not file.parent.is_dir():
        raise CommandError(f"Cannot write {file}: name a file in a folder that exists.")
    _require_site()
    save_site(file)
    saved = f"Saved the site to {file}. It holds the site's secrets: keep it safe."
    # A site that has yet to be upgraded cannot be read by this release's models.
    executor = MigrationExecutor(connection)
    is_current = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    campaigns = Campaign.objects.exclude(seats=None) if is_current else ()
    return "\n".join([saved, *(line for each in campaigns for line in _warnings(each))])


def _warnings(campaign: Campaign) -> list[str]:
    try:
        found = lost_files(campaign)
    except Exception as error:  # One damaged campaign must not make a good backup seem failed.
        found = [f"Its table cannot be read ({error})."]
    service.forget(campaign.pk)
    return [f"Warning, in “{campaign.name}”: {each}" for each in found]


def restore(file: Path, *, replace: bool) -> str:
    restore_site(file, replace=replace)
    return f"Restored the site to {settings.DATA_DIR}."


def import_archive(file: Path, username: str) -> str:
    account = _account(username)
    campaign = import_campaign(account, file, bounded=False)
    imported = f"Imported “{campaign.name}”. It is among {account}'s campaigns."
    return "\n".join([imported, *_warnings(campaign)])


def recover(username: str, port: int | None) -> str:
    """The link leads to the running server, unless a port or a public URL is given."""
    account = _account(username)
    path = reverse("recover", args=[tokens.issue(tokens.Purpose.RECOVERY, account=account)])
    running = None if port or settings.PUBLIC_URL else running_address()
    return (
        f"Open this within an hour, while the site runs, to set {account}'s password:\n"
        f"  {running or addresses.home(port or USUAL_PORT)}{path}"
    )


def _require_site() -> None:
    if not applied_migrations():
        raise CommandError(f"There is no site in {settings.DATA_DIR}. Name its folder with --data.")


def _account(username: str) -> Account:
    """The owner's, where no name is given."""
    _require_site()
    accounts = Account.objects.order_by("date_joined")
    account = Account.named(username) if username else accounts.filter(is_superuser=True).first()
    if account is None:
        known = ", ".join(accounts.values_list("username", flat=True)[:20]) or "none"
        raise CommandError(f"There is no such account. This site has: {known}.")
    return account
