"""The log, which is the truth about a table, and the rows that make it quick to read."""

from typing import Any

from django.db import models

from vtt.table.projection.resets import RESET
from vtt.table.state import FORMAT


@models.BinaryField.register_lookup
class Holds(models.Lookup):
    """`events__holds=b"…"`: the bytes occur somewhere in the field."""

    lookup_name = "holds"

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        # A literal, since SQLite does not match a parameter with a partial index's condition.
        (field, params), digits = self.process_lhs(compiler, connection), self.rhs.hex()
        if connection.vendor == "sqlite":
            return f"instr({field}, X'{digits}') > 0", tuple(params)
        return f"position(decode('{digits}', 'hex') in {field}) > 0", tuple(params)


MAY_WITHDRAW = models.Q(reverts__isnull=False) | models.Q(events__holds=RESET.encode())
"""Undos, redos and resets of the fog. The database keeps their index, whoever wrote the log."""


def present_format() -> int:
    """A function, so that a new format needs no migration."""
    return FORMAT


class Milestone(models.IntegerChoices):
    NONE = 0
    TURN = 1
    COMBAT = 2


class Entry(models.Model):
    """One accepted command. The binary fields hold JSON."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    seq = models.BigIntegerField()
    format = models.SmallIntegerField(default=present_format)
    at = models.FloatField(help_text="Seconds since 1970; never less than in an earlier entry.")
    seat = models.IntegerField()
    key = models.CharField(max_length=32, help_text="A hash of the id that the sender made up.")
    command = models.BinaryField()
    dice = models.BinaryField()
    events = models.BinaryField()
    change = models.BinaryField()
    reverse = models.BinaryField(help_text="The change that takes this one back.")
    reverts = models.BigIntegerField(null=True, help_text="The entry that an undo or redo undid.")
    milestone = models.SmallIntegerField(choices=Milestone, default=Milestone.NONE)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "seq"), name="one_entry_a_seq"),
            models.UniqueConstraint(fields=("campaign", "seat", "key"), name="one_entry_an_id"),
        )
        indexes = (
            models.Index(fields=("campaign", "at", "seq"), name="entries_by_time"),
            models.Index(
                fields=("campaign", "seq"), condition=models.Q(milestone__gt=0), name="milestones"
            ),
            models.Index(fields=("campaign", "seq"), condition=MAY_WITHDRAW, name="withdrawals"),
        )

    def __str__(self) -> str:
        return f"entry {self.seq}"


class Snapshot(models.Model):
    """The whole table after one entry, as zlib-packed JSON. That of `seq` 0 is how it began."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    seq = models.BigIntegerField()
    format = models.SmallIntegerField(default=present_format)
    state = models.BinaryField()
    scenes = models.BinaryField(
        null=True,
        help_text="Scenes' digests by id, packed alike. If null, `state` has the scenes.",
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "seq"), name="one_snapshot_a_seq"),
        )

    def __str__(self) -> str:
        return f"snapshot {self.seq}"


class StoredScene(models.Model):
    """One version of a scene, as zlib-packed JSON, for all the snapshots that have it."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    digest = models.CharField(max_length=24)
    format = models.SmallIntegerField(default=present_format)
    state = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "digest"), name="one_scene_a_digest"),
        )

    def __str__(self) -> str:
        return f"scene {self.digest}"


class Opening(models.Model):
    """The log's last `seq` when a guest first had a seat."""

    campaign = models.OneToOneField("accounts.Campaign", models.CASCADE, primary_key=True)
    seq = models.BigIntegerField()

    def __str__(self) -> str:
        return f"opened at {self.seq}"


class Refused(models.Model):
    """A refusal, kept so that a late retry is not judged again in a game that has moved on."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    seat = models.IntegerField()
    key = models.CharField(max_length=32)
    at = models.FloatField()
    refusal = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "seat", "key"), name="one_refusal_an_id"),
        )

    def __str__(self) -> str:
        return f"refusal {self.key}"
