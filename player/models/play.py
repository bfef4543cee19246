from django.db import models
from django.utils import timezone


class Play(models.Model):
    """One page load's rounds."""

    id = models.CharField(primary_key=True, max_length=32)  # the hash of the browser's secret key
    release = models.ForeignKey("Release", models.CASCADE, related_name="plays")
    created_at = models.DateTimeField(default=timezone.now)
    ref = models.CharField(max_length=200, blank=True)
    utm = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.id


class Round(models.Model):
    """A round's log of inputs, and what replaying it gave."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    level = models.PositiveIntegerField()
    inputs = models.JSONField()
    events = models.PositiveSmallIntegerField()  # how many of them have been announced
    outcome = models.CharField(max_length=4, blank=True)
    score = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["play", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"
