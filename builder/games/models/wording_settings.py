"""The settings for what a game says."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from builder.games.models.kinds import link, setting, switch
from player.page.words import WORDS
from player.releases.facts import CORE

MAX_WORD_LENGTH = 200
UNSTORABLE = re.compile("[\0-\x1f\ud800-\udfff]")


def validate_words(words: object) -> None:
    if not isinstance(words, dict):
        raise ValidationError('Give an object, like {"score": "Points"}.')
    for key, text in words.items():
        if key not in WORDS:
            raise ValidationError(f"There is no word “{key}”. Use one of: {', '.join(WORDS)}.")
        if not isinstance(text, str) or len(text) > MAX_WORD_LENGTH or UNSTORABLE.search(text):
            raise ValidationError(f"“{key}” must be a line of up to {MAX_WORD_LENGTH} characters.")


class WordingSettings(models.Model):
    language = models.CharField(
        max_length=35,
        default="en",
        validators=[
            RegexValidator(
                r"\A[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*\Z", "Use a language code, like de or pt-BR."
            )
        ],
        help_text="A code like de or pt-BR, which gives screen readers the right voice.",
    )
    right_to_left = switch("Right to left", "For Arabic, Hebrew, Persian and Urdu.", read_by=CORE)
    small_print = setting(
        models.TextField(max_length=300, blank=True, help_text="Stands on every scene."),
    )
    rules_url = link(
        "Link to the official rules",
        "Stands beside the small print.",
        in_ads="",
        missed_as="the link to the rules",
    )
    words = models.JSONField(default=dict, blank=True, validators=[validate_words])

    class Meta:
        abstract = True
