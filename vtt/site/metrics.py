"""What Prometheus and a load balancer ask of one process."""

import time

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

from vtt.site import disk
from vtt.site.errors import ApiError, not_found
from vtt.site.middleware import View

REQUESTS = Histogram(
    "sightline_request_seconds",
    "Time taken to answer an HTTP request.",
    ["route", "status"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5, 10),
)
SOCKETS = Gauge("sightline_sockets", "Websockets now open.")
STALLED = Counter("sightline_stalled_sockets", "Websockets closed because they stopped reading.")


def time_requests(get_response: View) -> View:
    def timed(request: HttpRequest) -> HttpResponse:
        began = time.perf_counter()
        response = get_response(request)
        # The route's pattern, since a path may hold a secret.
        route = request.resolver_match.route if request.resolver_match else "unknown"
        REQUESTS.labels(f"/{route}", response.status_code).observe(time.perf_counter() - began)
        return response

    return timed


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    """It needs a token even from this machine, since a tunnel's visitors all come from there."""
    sent = request.headers.get("Authorization", "")
    if not (
        settings.METRICS_TOKEN and constant_time_compare(sent, f"Bearer {settings.METRICS_TOKEN}")
    ):
        raise not_found()
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Only the disk and the database are asked: without Redis, tables still follow their logs."""
    if disk.is_full():
        raise ApiError(503, "disk_full", disk.FULL)
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")
