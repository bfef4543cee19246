"""The settings of the form that asks a visitor for their details."""

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.fields import LinkField
from player.document import Question

MAX_QUESTIONS = 5
MAX_CHOICES = 20
ASKED = [("no", "Don’t ask"), ("optional", "Optional"), ("required", "Required")]


def parse_questions(text: str) -> list[Question]:
    questions = []
    for line in filter(str.strip, text.splitlines()):
        label, *choices = (part.strip() for part in line.split("|"))
        questions.append(
            Question(
                label=label.rstrip("* "),
                required=label.endswith("*"),
                choices=list(dict.fromkeys(filter(None, choices))),
            )
        )
    return questions


def validate_questions(text: str) -> None:
    questions = parse_questions(text)
    labels = [question["label"] for question in questions]
    if len(questions) > MAX_QUESTIONS:
        raise ValidationError(f"Ask {MAX_QUESTIONS} questions at most.")
    if not all(labels) or len(set(labels)) < len(labels):
        raise ValidationError("Start each line with a question of its own.")
    if any(len(question["choices"]) > MAX_CHOICES for question in questions):
        raise ValidationError(f"Give a question {MAX_CHOICES} choices at most.")


class LeadSettings(models.Model):
    lead_form = models.CharField(
        "Ask for an email",
        max_length=15,
        choices=[
            ("none", "Never"),
            ("before_play", "Before play"),
            ("before_reward", "Between the win and the reward"),
        ],
        default="none",
    )
    lead_skippable = models.BooleanField(
        "Visitors may skip the form", default=False, help_text="They still get any reward."
    )
    lead_name = models.CharField("Ask for a name", max_length=10, choices=ASKED, default="no")
    lead_phone = models.CharField(
        "Ask for a phone number", max_length=10, choices=ASKED, default="no"
    )
    lead_questions = models.TextField(
        "Your own questions",
        max_length=2000,
        blank=True,
        validators=[validate_questions],
        help_text="One a line. A * makes it required, and choices follow bars: "
        "Favourite flavour* | Mango | Lime",
    )
    lead_terms_url = LinkField("Link to the terms", max_length=2000, blank=True)
    lead_privacy_url = LinkField("Link to the privacy notice", max_length=2000, blank=True)
    lead_terms_text = models.CharField(
        "Terms box",
        max_length=300,
        default="I accept the terms.",
        help_text="It must be ticked. Each lead keeps the wording that was agreed to.",
    )
    lead_marketing_text = models.CharField(
        "Marketing box",
        max_length=300,
        blank=True,
        default="Send me news and offers by email.",
        help_text="It may be left unticked. Empty means no such box.",
    )
    lead_age_text = models.CharField(
        "Age box",
        max_length=300,
        blank=True,
        help_text="Like “I am 18 or older.” It must be ticked. Empty means no such box.",
    )

    class Meta:
        abstract = True
