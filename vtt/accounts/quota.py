"""How much of the disk a GM's campaigns may take."""

import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db.models import Max, Sum
from django.db.models.functions import Length

from vtt.accounts.models import FOUNDER, Account, Campaign
from vtt.site.errors import ApiError
from vtt.site.limits import MB

OPEN_SITE_MB = 2048
MOST_MB = 100_000_000
_OF_AN_ENTRY = ("command", "events", "change", "reverse")
_STORED = (
    ("snapshot__state",),
    ("storedscene__state",),
    ("pages__texts__state", "pages__texts__markdown", "pages__texts__folded"),
)
"""The other columns that grow, by table."""
_LOG_SUM_SECONDS = 24 * 3600


def quota_of(account: Account) -> int | None:
    """In MB. None is no limit."""
    if account.quota_mb is None and settings.OPEN_SIGNUP and not account.is_superuser:
        return OPEN_SITE_MB
    return account.quota_mb


def stored_by(account: Account) -> int:
    """The bytes of the files, logs and journals of the campaigns that it began."""
    campaigns = Campaign.objects.filter(seats__number=FOUNDER, seats__user=account)
    in_rows = sum(sum(campaigns.aggregate(**_sums(columns)).values()) for columns in _STORED)
    folders = (Path(settings.DATA_DIR, "campaigns", each.pk) for each in campaigns)
    return in_rows + sum(map(_size_of_log, campaigns)) + sum(map(_size_of, folders))


def storage_of(account: Account) -> str:
    """Such as "12 MB of 2,048 MB"."""
    quota, stored = quota_of(account), f"{-(-stored_by(account) // MB):,} MB"
    return stored if quota is None else f"{stored} of {quota:,} MB"


def founder_of(campaign_id: str) -> Account | None:
    return Account.objects.filter(seats__campaign=campaign_id, seats__number=FOUNDER).first()


def check_room(account: Account | None, more: int = 0) -> None:
    """Raises `ApiError` if `more` bytes would take the account past its quota."""
    quota = quota_of(account) if account else None
    if account and quota is not None and stored_by(account) + more >= quota * MB:
        raise ApiError(
            507,
            "over_quota",
            f"The campaigns of {account} may store {quota:,} MB on this site. "
            "Erase one, or ask the site’s owner for more.",
        )


def _sums(columns: tuple[str, ...]) -> dict[str, Sum]:
    return {f"sum{n}": Sum(Length(each), default=0) for n, each in enumerate(columns)}


def _size_of_log(campaign: Campaign) -> int:
    """Entries never change, so this process adds up only those that are new since it last did."""
    key = f"log-size-{campaign.pk}"
    seq, size = cache.get(key, (0, 0))
    new = campaign.entry_set.filter(seq__gt=seq)
    sums = new.aggregate(last=Max("seq", default=seq), **_sums(_OF_AN_ENTRY))
    seq = sums.pop("last")
    total: int = size + sum(sums.values())
    cache.set(key, (seq, total), _LOG_SUM_SECONDS)
    return total


def _size_of(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                total += Path(parent, name).stat().st_size
    return total
