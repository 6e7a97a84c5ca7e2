from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="party_only",
            field=models.BooleanField(default=False),
        ),
    ]
