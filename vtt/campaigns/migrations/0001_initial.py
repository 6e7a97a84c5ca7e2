import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Beast",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.CharField(max_length=16)),
                (
                    "sheet",
                    models.TextField(
                        help_text="JSON, kept as text since PostgreSQL's own refuses a NUL."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bestiary",
                        to="accounts.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
