"""A campaign's end."""

import shutil

from vtt.accounts.models import Campaign
from vtt.maps.storage import campaign_folder
from vtt.table import service


def erase(campaign: Campaign) -> None:
    """Its rows go first, so that a failure never leaves a campaign without its pictures."""
    campaign_id = campaign.pk
    campaign.delete()
    service.forget(campaign_id)
    shutil.rmtree(campaign_folder(campaign_id), ignore_errors=True)
