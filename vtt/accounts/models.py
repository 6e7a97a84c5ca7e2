"""Who somebody is (an account), where they sit (a campaign's seat), and what proves it."""

import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models

from vtt.accounts.roles import Role
from vtt.site.limits import NAME_LENGTH

FOUNDER = 1
"""The seat of the GM who began the campaign."""


class Account(AbstractUser):
    """A GM's. Players need none. The site's owner is its superuser."""

    quota_mb = models.PositiveIntegerField(null=True, blank=True)
    """What the owner lets its campaigns store, where that is not the site's usual quota."""

    @classmethod
    def named(cls, typed: str) -> "Account | None":
        """Whatever its case. Where two names differ only by case, the exact one, else the older."""
        # SQLite, and PostgreSQL in the C locale, know the cases of ASCII only.
        names = cls.objects.values_list("username", flat=True)
        wanted = typed.lower()
        alike = cls.objects.filter(username__in=[name for name in names if name.lower() == wanted])
        return min(alike, key=lambda each: (each.username != typed, each.pk), default=None)


def new_campaign_id() -> str:
    return secrets.token_hex(6)


class Campaign(models.Model):
    """A name for one table's log, seats and pictures."""

    id = models.CharField(primary_key=True, max_length=32, default=new_campaign_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    system = models.TextField(default="sightline")
    """The same as its table's, for when that is not loaded, or cannot be."""
    created_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)
    seating = models.BigIntegerField(default=0)
    """Counts changes to its seats and name, so that a room notices one whose message was lost."""
    restored_at = models.FloatField(null=True, blank=True)
    """When the site last came back from a backup. Pages opened before then start afresh."""
    gm_here_until = models.FloatField(null=True, blank=True)
    """Renewed while a GM is connected, for the server's processes that have no room open."""

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """One person's place at one campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    number = models.PositiveIntegerField()
    """Counts from 1 within the campaign: this is `seat` on the wire."""
    name = models.CharField(max_length=NAME_LENGTH)
    role: "models.CharField[str, Role]" = models.CharField(
        max_length=16, choices=[("gm", "GM"), ("player", "Player"), ("spectator", "Spectator")]
    )
    user = models.ForeignKey(Account, models.SET_NULL, null=True, blank=True, related_name="seats")
    removed = models.BooleanField(default=False)
    vacant = models.BooleanField(default=False)
    """It came in an import, and waits for its player."""
    open_by_name = models.BooleanField(default=False)
    """It came with nothing private, so while it is vacant a program may take it by name alone."""
    generation = models.PositiveIntegerField(default=0)
    """Goes up to sign out every browser that holds the seat."""
    party_only = models.BooleanField(default=False)
    """A spectator who never had the spectators' link, and so sees no more than the party does."""

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="seat_number")]

    def __str__(self) -> str:
        return self.name


def new_code() -> str:
    return secrets.token_hex(10)


class Invitation(models.Model):
    """The code that seats anybody in a role. It is kept readable, for the GM to copy again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=16)
    code = models.CharField(max_length=32, unique=True, default=new_code)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "role"], name="invited_role")]

    def __str__(self) -> str:
        return f"{self.role} of {self.campaign_id}"


class Token(models.Model):
    """A secret of which only the hash is kept."""

    class Purpose(models.TextChoices):
        API = "api"
        SEAT_LINK = "seat_link"
        FIRST_OWNER = "first_owner"
        NEW_GM = "new_gm"
        RECOVERY = "recovery"

    digest = models.CharField(primary_key=True, max_length=64)
    purpose = models.CharField(max_length=16, choices=Purpose)
    account = models.ForeignKey(Account, models.CASCADE, null=True, blank=True)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True)
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.purpose


class SeatRequest(models.Model):
    """Somebody says that a player's seat is theirs. One that is refused is deleted."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests")
    number = models.PositiveIntegerField()
    """Shown to the asker and to the GM, who can then tell two askers apart."""
    token = models.ForeignKey(Token, models.CASCADE, null=True, blank=True)
    """A program's. A browser knows its request by its session."""
    granted = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.number)


class Guess(models.Model):
    """A wrong password or code. It is in the database so that all processes count together."""

    address = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.address


class Entrance(models.Model):
    """A seat was taken from this address. It is forgotten a day later, when another is taken."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entrances")
    address = models.CharField(max_length=64)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.address
