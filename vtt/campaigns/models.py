from django.db import models


class Beast(models.Model):
    """One entry of a bestiary. It is not on the table, so not in the log."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, related_name="bestiary")
    side = models.CharField(max_length=16)
    sheet = models.TextField(help_text="JSON, kept as text since PostgreSQL's own refuses a NUL.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"beast {self.pk}"
