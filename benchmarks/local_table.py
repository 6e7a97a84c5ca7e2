"""A table in this process, with a real database and no sockets, for measuring processor time."""

import gc
import os
import time
from itertools import count
from typing import Any

import django
from django.core.management import call_command

import rules


def open_site(folder: str) -> None:
    """Call it once, before making a table. It sets the collector as `vtt serve` does."""
    os.environ.update(VTT_DATA=folder, DJANGO_SETTINGS_MODULE="vtt.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    gc.freeze()
    gc.set_threshold(10_000)


class LocalTable:
    """A GM and a player, who has `hero0`. Both are sent every update."""

    _numbers = count()

    def __init__(self, scenario: dict[str, Any], *setup: dict[str, Any]) -> None:
        # Django's models cannot be imported until the site is open.
        from vtt.accounts.models import Account, Seat
        from vtt.campaigns.founding import found_campaign
        from vtt.table import service
        from vtt.table.ledgers import ledger_for
        from vtt.table.live.feed import Feed
        from vtt.table.projection.audience import Viewer
        from vtt.table.roster import participant_of

        account = Account.objects.create(username=f"gm{next(self._numbers)}")
        gm = found_campaign(account, "Wood", {})
        player = Seat.objects.create(campaign=gm.campaign, number=2, name="Ana", role="player")
        self.gm, self.player = participant_of(gm), participant_of(player)
        game = rules.new_game(rules.load_scenario(scenario), live=True)
        show = {"type": "show_scene", "scene": service.add_scene(gm, "Wood", game).id}
        self._ledger = ledger_for(gm.campaign_id)
        for command in (show, *setup, {"type": "assign", "target": "hero0", "seat": 2}):
            service.perform(gm, command)
        self._feed = Feed(self._ledger.present(), self._ledger.view)
        self._feed.admit(Viewer("gm", 1))
        self._feed.admit(Viewer("player", 2))

    def close(self) -> None:
        from vtt.table.ledgers import forget

        forget(self._ledger.campaign)
        del self._ledger, self._feed

    def timed(self, by: Any, **command: Any) -> float:
        """Milliseconds of processor, from the command to the text of each viewer's update."""
        from vtt.table.protocol.frames import Order

        order, began = Order(id=str(next(self._numbers)), command=command), time.process_time()
        result = self._ledger.submit(by, order)
        assert result.ok, result
        self._feed.advance(self._ledger.present(result.seq))
        return (time.process_time() - began) * 1000
