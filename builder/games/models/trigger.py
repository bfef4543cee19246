import secrets

from django.core.exceptions import ValidationError
from django.db import models

from builder.games.models.fields import NumberField, between

MAX_TRIGGERS = 20


def new_uid() -> str:
    return f"trg_{secrets.token_hex(6)}"


class Trigger(models.Model):
    """A sentence such as “When Score reaches 99, open End card”."""

    class Variable(models.TextChoices):
        SCORE = "score"
        MOVES = "moves"
        MATCHES = "matches"
        ERRORS = "errors"
        TIME = "time", "Time (s)"

    class Comparison(models.TextChoices):
        REACHES = "reaches", "reaches"
        DROPS_TO = "drops_to", "drops to"

    class Basis(models.TextChoices):
        NUMBER = "number", "in total"
        PER_PAIR = "per_pair", "per pair"
        EVERY_PAIR = "every_pair", "every pair found"

    class Opens(models.TextChoices):
        END_CARD = "end_card", "End card"
        RETRY = "retry"

    game = models.ForeignKey("Game", models.CASCADE, related_name="triggers")
    uid = models.SlugField(max_length=40, default=new_uid, db_index=False)  # outlives a rename
    name = models.CharField(max_length=60, blank=True, help_text="Sent with the webhook.")
    variable = models.CharField(max_length=10, choices=Variable, default=Variable.SCORE)
    comparison = models.CharField(max_length=10, choices=Comparison, default=Comparison.REACHES)
    value = NumberField(null=True, blank=True, validators=between(0, 100_000_000))
    basis = models.CharField(max_length=10, choices=Basis, default=Basis.NUMBER)
    scene = models.CharField(max_length=10, choices=Opens, blank=True)
    webhook = models.BooleanField("send a webhook", default=True)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]  # a draft is saved whole, in order

    def __str__(self) -> str:
        return self.name or self.condition

    @property
    def condition(self) -> str:
        amount = {
            "number": f"{self.value or 0:.10g}",
            "per_pair": f"{self.value or 0:.10g} per pair",
            "every_pair": "every pair found",
        }[self.basis]
        return f"{self.variable.title()} {self.get_comparison_display()} {amount}"

    def clean(self) -> None:
        if self.basis == self.Basis.EVERY_PAIR:
            self.value = None
            if self.variable not in ("score", "matches") or self.comparison != "reaches":
                raise ValidationError(
                    {"basis": "Only Score or Matches can reach “every pair found”. Give a number."}
                )
        elif self.value is None:
            raise ValidationError({"value": "Give the number at which this trigger fires."})
        elif self.basis == self.Basis.NUMBER and self.value % 1:
            raise ValidationError({"value": "Use a whole number."})
