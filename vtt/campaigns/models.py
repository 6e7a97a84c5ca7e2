import secrets

from django.db import models

from vtt.site.limits import NAME_LENGTH


def new_id() -> str:
    return secrets.token_hex(6)


class Campaign(models.Model):
    """A name for one table's log, seats and pictures."""

    id = models.CharField(primary_key=True, max_length=32, default=new_id, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name
