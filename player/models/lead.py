from typing import Any

from django.db import models
from django.utils import timezone

from player.text import emails

MAX_EMAIL = emails.MAX_EMAIL
MAX_NAME = 100
MAX_PHONE = 30
MAX_ANSWER = 200


class Lead(models.Model):
    """Holds what a visitor entered in the form, and what they agreed to."""

    play = models.OneToOneField("Play", models.CASCADE, related_name="lead")
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="leads", db_index=False)
    email = models.CharField(max_length=MAX_EMAIL)
    email_key = models.CharField(max_length=MAX_EMAIL, db_index=True)  # folded, to find a person
    name = models.CharField(max_length=MAX_NAME, blank=True)
    phone = models.CharField(max_length=MAX_PHONE, blank=True)
    answers = models.JSONField(default=dict)  # by question
    consents = models.JSONField(default=dict)  # for each box shown, its `text` and if `agreed`
    terms_url = models.TextField(blank=True)
    privacy_url = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ["view", "delete"]
        indexes = [models.Index(fields=["campaign", "created_at", "id"], name="leads_by_time")]

    def __str__(self) -> str:
        return f"Lead {self.pk}"  # never the email: this goes into logs

    @property
    def readable_email(self) -> str:
        """Spells the domain as it was typed. Older leads hold a browser's xn--… for it."""
        return emails.readable_email(self.email)

    def questions_and_answers(self) -> list[tuple[str, str]]:
        """Lists the answers for templates, where `answers.items` could find a question “items”."""
        return list(self.answers.items())

    def entered(self) -> dict[str, Any]:
        """Returns what the form gave, from which another lead can be made."""
        typed = ("email", "email_key", "name", "phone", "answers", "consents")
        return {name: getattr(self, name) for name in (*typed, "terms_url", "privacy_url")}

    def details(self) -> dict[str, Any]:
        """Returns the lead as a webhook carries it."""
        return {
            "email": self.email,
            "name": self.name,
            "phone": self.phone,
            "answers": self.answers,
            "consents": self.consents,
            "terms_url": self.terms_url,
            "privacy_url": self.privacy_url,
            "created_at": self.created_at.isoformat(),
        }
