"""The settings of the form that asks a visitor for their details."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.kinds import choice, link, setting, switch
from player.document import Question

MAX_QUESTIONS = 5
MAX_CHOICES = 20
WHEN = {
    "none": "Never",
    "before_play": "Before play",
    "before_reward": "Between the win and the reward",
}
ASKED = {"no": "Don’t ask", "optional": "Optional", "required": "Required"}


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


def questions_text(questions: Iterable[Question]) -> str:
    return "\n".join(
        " | ".join([each["label"] + "*" * each["required"], *each["choices"]]) for each in questions
    )


def validate_questions(text: str) -> None:
    questions = parse_questions(text)
    labels = [question["label"] for question in questions]
    if len(questions) > MAX_QUESTIONS:
        raise ValidationError(f"Ask {MAX_QUESTIONS} questions at most.")
    if not all(labels) or len(set(labels)) < len(labels):
        raise ValidationError("Start each line with a question of its own.")
    if any(len(question["choices"]) > MAX_CHOICES for question in questions):
        raise ValidationError(f"Give a question {MAX_CHOICES} choices at most.")


def _box(label: str, hint: str, **options: Any) -> "models.CharField[Any, str]":
    return setting(models.CharField(label, help_text=hint, max_length=300, **options))


class LeadSettings(models.Model):
    lead_form = choice(
        "Ask for an email",
        "",
        WHEN,
        "none",
        read_by=("leads",),
        in_ads="none",
        missed_as="the lead form",
    )
    lead_skippable = switch(
        "Visitors may skip the form",
        "They still get any reward, unless you limit entries or give one code for each email.",
    )
    lead_name = choice("Ask for a name", "", ASKED, "no")
    lead_phone = choice("Ask for a phone number", "", ASKED, "no")
    lead_questions = setting(
        models.TextField(
            "Your own questions",
            max_length=2000,
            blank=True,
            validators=[validate_questions],
            help_text="One a line. A * makes it required, and choices follow bars: "
            "Favourite flavour* | Mango | Lime",
        ),
    )
    lead_terms_url = link("Link to the terms")
    lead_privacy_url = link("Link to the privacy notice")
    lead_terms_text = _box(
        "Terms box",
        "It must be ticked. Each lead keeps the wording that was agreed to.",
        default="I accept the terms.",
    )
    lead_marketing_text = _box(
        "Marketing box",
        "It may be left unticked. Empty means no such box.",
        blank=True,
        default="Send me news and offers by email.",
    )
    lead_age_text = _box(
        "Age box",
        "Like “I am 18 or older.” It must be ticked. Empty means no such box.",
        blank=True,
    )

    class Meta:
        abstract = True
