"""The list of a browser's campaigns, and the page that holds the table."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rules.host import Blurb, declared_systems
from vtt.accounts import access, streams, waiting
from vtt.accounts.models import Seat
from vtt.site import limits
from vtt.site.systems import find_blurb, require_system, working_blurbs
from vtt.table import service


@require_safe
@never_cache
def campaigns(request: HttpRequest) -> HttpResponse:
    caller = access.caller_of(request)
    seats = caller.tables()
    if not seats and not request.user.is_authenticated:
        return redirect("sign-in")
    players: dict[str, list[str]] = {}
    playing = Seat.objects.filter(
        campaign__in=[seat.campaign_id for seat in seats], role="player", removed=False
    )
    for campaign_id, name in playing.values_list("campaign", "name"):
        players.setdefault(campaign_id, []).append(name)
    context = {
        "tables": [
            (seat, players.get(seat.campaign_id), find_blurb(seat.campaign.system))
            for seat in seats
            if not seat.campaign.deleted_at
        ],
        "playing": set(caller.seats().filter(role="player").values_list("campaign", flat=True)),
        "systems": [(blurb, _presets(blurb)) for blurb in working_blurbs()],
        "broken": [name for name in declared_systems() if not find_blurb(name)],
        "deleted": [seat.campaign for seat in seats if seat.campaign.deleted_at],
        "upload_bytes": limits.UPLOAD_BYTES,
    }
    return render(request, "campaigns.html", context)


def _presets(blurb: Blurb) -> list[tuple[str, str, str]]:
    """The name of each, a line about it and its options as JSON, with the default first."""
    return [
        (name, words, json.dumps({"preset": name, **blurb.suggested}))
        for name, words in blurb.presets.items()
    ]


@require_safe
@never_cache
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.caller_of(request).seat_at(campaign_id, play=access.PLAY in request.GET)
    if seat is None and waiting.is_asking_at(request, campaign_id):
        return redirect("waiting")
    if seat is None:
        return render(request, "no_seat.html", {"request_path": request.path}, status=404)
    require_system(seat.campaign.system)
    if access.STREAM in request.GET:
        seat = streams.seat_beside(request, seat)
    return render(request, "table.html", {"seat": seat})


@require_safe
def cover(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A picture for the campaign's card: the scene on show, which only a GM may see whole."""
    seat = access.seat_for_request(request, campaign_id, even_without_system=True)
    may_see = seat.role == "gm" and find_blurb(seat.campaign.system)
    if may_see and (shown := service.table_of(campaign_id).shown):
        return redirect(f"/api/v1/campaigns/{campaign_id}/scenes/{shown}/thumbnail/")
    return redirect(static("art/doorway.svg"))
