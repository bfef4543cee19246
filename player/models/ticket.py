from django.db import models
from django.utils import timezone


class Ticket(models.Model):
    """An entry: a play that left a lead. It outlives its play, so a clean-up reopens no limit."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="tickets", db_index=False)
    play = models.OneToOneField("Play", models.SET_NULL, null=True, related_name="ticket")
    person = models.CharField(max_length=64)  # a keyed hash of the mailbox
    day = models.DateField()  # in the game's time zone
    created_at = models.DateTimeField(default=timezone.now)
    confirmed = models.BooleanField(default=False)  # by a code that was mailed to the address
    erased = models.BooleanField(default=False)  # then it holds a limit, and is in no draw

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["campaign", "person", "day"], name="tickets_by_person"),
            models.Index(fields=["campaign", "id"], name="tickets_in_order"),
        ]

    def __str__(self) -> str:
        return f"Ticket {self.pk}"
