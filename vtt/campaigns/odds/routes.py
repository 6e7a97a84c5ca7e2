"""The GM's routes for a scene's odds."""

from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request

from rules import Game
from vtt.accounts.guards import SeatView
from vtt.campaigns.models import Simulation
from vtt.campaigns.odds import balancing, encounter, store
from vtt.campaigns.odds.replaying import imagined_fight
from vtt.campaigns.odds.running import FindBalance, FindOdds
from vtt.campaigns.odds.shapes import (
    BalanceRequest,
    BalanceRun,
    ImaginedFight,
    OddsReport,
    OddsRequest,
    OddsResult,
    OddsRun,
)
from vtt.campaigns.scenes.making import scene_of
from vtt.files import worker
from vtt.files.errors import FileError
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found
from vtt.table.ledgers import ledger_for


class _SceneOddsView(SeatView):
    roles = ("gm",)

    def new_run(self, scene_id: str, kind: str) -> tuple[Simulation, Game]:
        """A run of the scene as it stands, not yet saved."""
        present = ledger_for(self.seat.campaign_id).present()
        scene = present.table.scene(scene_id)
        if scene is None:
            raise not_found()
        if obstacle := encounter.obstacle(scene.game):
            raise ApiError(409, obstacle, encounter.OBSTACLES[obstacle])
        run = Simulation(
            campaign_id=self.seat.campaign_id,
            scene=scene_id,
            kind=kind,
            seq=present.seq,
            fingerprint=encounter.fingerprint(scene.game),
        )
        return run, scene.game

    def report(self, scene_id: str, status: int = 200) -> HttpResponse:
        game = scene_of(self.seat, scene_id).game
        runs = store.latest(self.seat.campaign_id, scene_id)
        now = encounter.fingerprint(game) if runs else None

        def told(kind: str, shape: type) -> Any:
            if (run := runs.get(kind)) is None:
                return None
            fields = {"state": run.state, "changed": run.fingerprint != now}
            return msgspec.convert(fields | {"result": msgspec.json.decode(run.result)}, shape)

        report = OddsReport(
            obstacle=encounter.obstacle(game),
            budget=encounter.budget(game),
            kinds=tuple(sorted(set(map(balancing.kind_of, balancing.monsters(game))))),
            odds=told("odds", OddsRun),
            balance=told("balance", BalanceRun),
        )
        return respond(report, status)


class OddsView(_SceneOddsView):
    @documented(answer=OddsReport)
    def get(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """The scene's latest odds and balancing. Ask again while either is `running`."""
        return self.report(scene_id)

    @documented(body=OddsRequest, answer=OddsReport, status=202)
    def post(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """Begins to play the scene's fight many times, and stops the campaign's other run."""
        asked = read_body(request, OddsRequest)
        FindOdds(*self.new_run(scene_id, "odds"), asked).start()
        return self.report(scene_id, 202)

    @documented(answer=OddsReport)
    def delete(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """Stops the scene's run. What it has found is kept."""
        store.stop(campaign_id, scene_id)
        return self.report(scene_id)


class BalanceView(_SceneOddsView):
    @documented(body=BalanceRequest, answer=OddsReport, status=202)
    def post(self, request: Request, campaign_id: str, scene_id: str) -> HttpResponse:
        """Begins to seek the number of monsters that gives a risk. It changes nothing."""
        asked = read_body(request, BalanceRequest)
        run, game = self.new_run(scene_id, "balance")
        if not balancing.monsters(game, asked.kind):
            raise ApiError(409, "no_monsters", "This scene has no such monster to copy or remove.")
        if game.prompt:
            raise ApiError(409, "prompt_open", "Answer the open prompt first.")
        FindBalance(run, game, asked).start()
        return self.report(scene_id, 202)


class ImaginedFightView(_SceneOddsView):
    @documented(answer=ImaginedFight)
    def get(self, request: Request, campaign_id: str, scene_id: str, number: int) -> HttpResponse:
        """One fight of the latest odds, such as their `typical`, to replay. No log holds it."""
        run = store.latest(campaign_id, scene_id).get("odds")
        asked = run and msgspec.json.decode(run.result, type=OddsResult).asked
        if not (run and asked and number < asked.fights):
            raise ApiError(409, "no_fight", "These odds have no such fight. Find them again.")
        scene = ledger_for(campaign_id).moment_at(run.seq).table.scenes[scene_id]
        try:
            fight = worker.run(imagined_fight, scene, run.seq, asked.seed, number)
        except FileError:
            raise ApiError(503, "unavailable", "This fight is too large to replay.") from None
        return respond(msgspec.Raw(fight))
