"""The log, which is the truth about a table, and the rows that make it quick to read."""

from django.db import models

from vtt.table.state import FORMAT


class Milestone(models.IntegerChoices):
    NONE = 0
    TURN = 1
    COMBAT = 2


class Entry(models.Model):
    """One accepted command. The binary fields hold JSON."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    seq = models.BigIntegerField()
    format = models.SmallIntegerField(default=FORMAT)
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
        )

    def __str__(self) -> str:
        return f"entry {self.seq}"


class Snapshot(models.Model):
    """The whole table after one entry, as zlib-packed JSON. That of `seq` 0 is how it began."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, db_index=False)
    seq = models.BigIntegerField()
    format = models.SmallIntegerField(default=FORMAT)
    state = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "seq"), name="one_snapshot_a_seq"),
        )

    def __str__(self) -> str:
        return f"snapshot {self.seq}"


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
