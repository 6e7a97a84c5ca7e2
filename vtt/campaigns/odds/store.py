"""Runs in the database, where any process of the site can read or stop them, and their limits."""

from datetime import timedelta

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from vtt.campaigns.models import Simulation
from vtt.campaigns.odds.shapes import FORMAT, RunState
from vtt.site.errors import ApiError
from vtt.site.limits import RUNS_AT_ONCE

ABANDONED_AFTER = timedelta(seconds=15)
"""A run that is silent for so long has lost its server."""


def begin(run: Simulation, result: object) -> None:
    """Saves it in place of the scene's last of its kind, and stops the campaign's other run."""
    run.format, run.result = FORMAT, msgspec.json.encode(result).decode()
    run.state, run.heard_at = "running", timezone.now()
    _stop(Simulation.objects.filter(heard_at__lt=run.heard_at - ABANDONED_AFTER))
    own = Simulation.objects.filter(campaign=run.campaign_id)
    for run.slot in range(RUNS_AT_ONCE):
        try:
            with transaction.atomic():
                _stop(own)
                own.filter(scene=run.scene, kind=run.kind).delete()
                run.save()
                return
        except IntegrityError:
            continue
    message = f"The site is already playing out {RUNS_AT_ONCE} encounters. Try again in a minute."
    raise ApiError(429, "busy", message)


def keep(run: Simulation, result: object, state: RunState = "running") -> bool:
    """Stores how far it has got. False if it has been stopped, replaced or erased meanwhile."""
    return bool(
        Simulation.objects.filter(pk=run.pk, state="running").update(
            result=msgspec.json.encode(result).decode(),
            state=state,
            slot=run.slot if state == "running" else None,
            heard_at=timezone.now(),
        )
    )


def stop(campaign: str, scene: str) -> None:
    _stop(Simulation.objects.filter(campaign=campaign, scene=scene))


def _stop(runs: QuerySet[Simulation]) -> None:
    runs.filter(state="running").update(state="stopped", slot=None)


def latest(campaign: str, scene: str) -> dict[str, Simulation]:
    """By kind."""
    runs = Simulation.objects.filter(campaign=campaign, scene=scene, format=FORMAT)
    for run in runs:
        if run.state == "running" and run.heard_at < timezone.now() - ABANDONED_AFTER:
            run.state = "stopped"
    return {run.kind: run for run in runs}
