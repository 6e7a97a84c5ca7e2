"""What a campaign stores beside its log."""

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


class Page(models.Model):
    """A page of the journal. It is not on the table, so typing never enters the log."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, related_name="pages")
    key = models.CharField(max_length=40, help_text="Its id in the API and in an archive.")
    owner = models.IntegerField(help_text="A player's seat, or 0 for the GMs.")
    title = models.CharField(max_length=80)
    folder = models.CharField(max_length=200, default="")
    everybody = models.BooleanField(default=False)
    readers = models.JSONField(default=list)
    editable = models.BooleanField(default=False, help_text="Whoever reads it may write in it.")
    deleted = models.BooleanField(default=False)
    aliases = models.JSONField(default=list, help_text="Other titles by which links find it.")
    pictures = models.JSONField(default=list, help_text="The uploads that it may show.")
    front_matter = models.TextField(default="")
    handout = models.TextField(default="", help_text="JSON: the handout that it last followed.")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_page_a_key")]

    def __str__(self) -> str:
        return f"page {self.key}"


class PageText(models.Model):
    """A page's own text, or one of its passages for the GM."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="texts")
    passage = models.CharField(max_length=40, default="", help_text="Empty for the page's own.")
    line = models.IntegerField(default=0, help_text="How many of the page's lines precede it.")
    state = models.BinaryField(help_text="A Yjs document, as an update of version 1.")
    markdown = models.TextField(help_text="What `state` says.")
    folded = models.TextField(help_text="The same without case or accents, for searching.")

    class Meta:
        ordering = ["line", "id"]
        constraints = [models.UniqueConstraint(fields=["page", "passage"], name="one_text_a_key")]

    def __str__(self) -> str:
        return f"text {self.pk}"


class Simulation(models.Model):
    """A scene's latest run for odds, or for balance. It is not on the table, so not in the log."""

    campaign = models.ForeignKey("accounts.Campaign", models.CASCADE, related_name="simulations")
    scene = models.CharField(max_length=80)
    kind = models.CharField(max_length=16)
    seq = models.BigIntegerField(help_text="The entry of the log that its fights set out from.")
    fingerprint = models.CharField(max_length=64, help_text="Of the scene at that entry.")
    state = models.CharField(max_length=16)
    slot = models.IntegerField(null=True, unique=True, help_text="Held for as long as it runs.")
    heard_at = models.DateTimeField()
    format = models.IntegerField()
    result = models.TextField(help_text="JSON, as far as it has got.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "scene", "kind"], name="one_run_a_kind"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(state="running"), name="one_run_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return f"simulation {self.pk}"
