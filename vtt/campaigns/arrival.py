"""What the demo and an import share: a campaign arrives whole, or leaves nothing behind."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from vtt.accounts.invitations import Invites
from vtt.campaigns.models import Campaign
from vtt.maps.storage import campaign_folder
from vtt.maps.transfer import file_errors
from vtt.table import service


class Arrival(Struct):
    id: str
    invites: Invites


@contextmanager
def undone_on_failure(campaign: Campaign) -> Iterator[None]:
    """Stands in for a transaction, which on SQLite would hold up every other table."""
    with file_errors():
        try:
            yield
        except BaseException:
            shutil.rmtree(campaign_folder(campaign.pk), ignore_errors=True)
            service.forget(campaign.pk)
            campaign.delete()
            raise
