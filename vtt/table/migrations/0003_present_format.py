from django.db import migrations, models

import vtt.table.models


class Migration(migrations.Migration):
    dependencies = [("table", "0002_opening_and_withdrawals")]

    # The default is Django's alone, and SQLite would copy the whole log to alter a column.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name=name,
                    name="format",
                    field=models.SmallIntegerField(default=vtt.table.models.present_format),
                )
                for name in ("entry", "snapshot")
            ]
        )
    ]
