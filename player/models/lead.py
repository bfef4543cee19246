from django.db import models
from django.utils import timezone


class Lead(models.Model):
    """What a visitor entered in the form, and what they agreed to."""

    play = models.OneToOneField("Play", models.CASCADE, related_name="lead")
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="leads")
    email = models.CharField(max_length=254)
    email_key = models.CharField(max_length=254, db_index=True)  # folded, for finding a person
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ["view", "delete"]

    def __str__(self) -> str:
        return f"Lead {self.pk}"
