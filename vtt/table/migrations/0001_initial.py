import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.BigIntegerField()),
                ("format", models.SmallIntegerField(default=1)),
                (
                    "at",
                    models.FloatField(
                        help_text="Seconds since 1970; never less than in an earlier entry."
                    ),
                ),
                ("seat", models.IntegerField()),
                (
                    "key",
                    models.CharField(
                        help_text="A hash of the id that the sender made up.", max_length=32
                    ),
                ),
                ("command", models.BinaryField()),
                ("dice", models.BinaryField()),
                ("events", models.BinaryField()),
                ("change", models.BinaryField()),
                ("reverse", models.BinaryField(help_text="The change that takes this one back.")),
                (
                    "reverts",
                    models.BigIntegerField(
                        help_text="The entry that an undo or redo undid.", null=True
                    ),
                ),
                (
                    "milestone",
                    models.SmallIntegerField(
                        choices=[(0, "None"), (1, "Turn"), (2, "Combat")], default=0
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="accounts.campaign",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["campaign", "at", "seq"], name="entries_by_time"),
                    models.Index(
                        condition=models.Q(("milestone__gt", 0)),
                        fields=["campaign", "seq"],
                        name="milestones",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "seq"), name="one_entry_a_seq"),
                    models.UniqueConstraint(
                        fields=("campaign", "seat", "key"), name="one_entry_an_id"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Refused",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.IntegerField()),
                ("key", models.CharField(max_length=32)),
                ("at", models.FloatField()),
                ("refusal", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="accounts.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "seat", "key"), name="one_refusal_an_id"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.BigIntegerField()),
                ("format", models.SmallIntegerField(default=1)),
                ("state", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="accounts.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "seq"), name="one_snapshot_a_seq")
                ],
            },
        ),
    ]
