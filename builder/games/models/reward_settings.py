"""The settings for what a winner gets."""

from django.db import models

from builder.games.models.kinds import choice, setting, whole_number


class RewardSettings(models.Model):
    reward_code = choice(
        "Code on the end card",
        "Write {code} in the CTA link to pass it on.",
        {"none": "None", "shared": "One shared code", "unique": "Unique codes"},
        "none",
        closed="none",
        in_ads=lambda kind: "none" if kind == "unique" else kind,
        missed_as="unique codes",
    )
    shared_code = setting(
        models.CharField(
            max_length=64,
            blank=True,
            help_text="For “One shared code”. It is in the page, so it is no secret.",
        ),
        closed="",
        read_by=("codes",),
    )
    reward_level = whole_number(
        "Level that earns the reward",
        "For a game with levels. A later one counts too.",
        (1, 1000),
        1,
        read_by=("codes", "leads", "prizes"),
    )
    code_fallback = setting(
        models.CharField(
            "Text when there is no code",
            max_length=200,
            default="Sorry, we have no code for you this time.",
            help_text="Winners see it when the codes have run out. Each limit has its own text.",
        ),
        read_by=("codes",),
    )

    class Meta:
        abstract = True
