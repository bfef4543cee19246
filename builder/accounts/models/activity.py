from django.db import models
from django.utils import timezone

MAX_SUMMARY = 500


class Kind(models.TextChoices):
    PUBLISHING = "publishing", "Publishing"
    LEADS = "leads", "Lead downloads"
    ERASURE = "erasure", "Erasures"
    ACCESS = "access", "Access"
    LINK = "link", "Links"
    PRIZES = "prizes", "Prizes"


class Activity(models.Model):
    """Records one thing that someone did. It holds names, so it outlives the person and the game.

    With no workspace, it is about access to all of them.
    """

    workspace = models.ForeignKey(
        "accounts.Workspace", models.CASCADE, null=True, related_name="activity", db_index=False
    )
    created_at = models.DateTimeField(default=timezone.now)
    username = models.CharField(max_length=150, blank=True)  # empty for a command on the server
    kind = models.CharField(max_length=20, choices=Kind)
    summary = models.CharField(max_length=MAX_SUMMARY)
    game_name = models.CharField(max_length=100, blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["-created_at", "-pk"]
        indexes = [models.Index(fields=["workspace", "created_at", "id"], name="activity_by_time")]

    def __str__(self) -> str:
        return self.summary
