from django.db import models


class Schedule(models.Model):
    """When the next clean-up is due. It has one row, which outlives any restart."""

    due_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Clean-up at {self.due_at:%Y-%m-%d %H:%M}"
