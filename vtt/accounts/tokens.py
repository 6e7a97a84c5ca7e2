"""Secrets are shown once, and found again by their hash."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from vtt.accounts.models import Account, Seat, Token

Purpose = Token.Purpose
LIFETIMES = {Purpose.NEW_GM: timedelta(days=7), Purpose.RECOVERY: timedelta(hours=1)}


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(purpose: Purpose, *, account: Account | None = None, seat: Seat | None = None) -> str:
    secret = secrets.token_urlsafe(24)
    lifetime = LIFETIMES.get(purpose)
    Token.objects.create(
        digest=digest(secret),
        purpose=purpose,
        account=account,
        seat=seat,
        expires_at=timezone.now() + lifetime if lifetime else None,
    )
    return secret


def find(secret: str, *purposes: Purpose) -> Token | None:
    try:
        token = Token.objects.select_related("seat").get(pk=digest(secret))
    except Token.DoesNotExist:
        return None
    expired = token.expires_at is not None and token.expires_at < timezone.now()
    return token if token.purpose in purposes and not expired else None
