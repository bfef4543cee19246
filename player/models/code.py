from django.db import models

MAX_CODE = 64


class Code(models.Model):
    """A unique reward code, unused or issued."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="codes", db_index=False)
    # Empty for the game's own list. A prize's code has no `play`: its award names the winner.
    prize = models.ForeignKey(
        "Prize", models.CASCADE, null=True, related_name="codes", db_index=False
    )
    text = models.CharField(max_length=MAX_CODE)
    issued_at = models.DateTimeField(null=True)  # marks it as used, even if its play is deleted
    play = models.OneToOneField("Play", models.SET_NULL, null=True, related_name="code")
    email_hash = models.CharField(max_length=64, blank=True)  # set if each email gets one code

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["campaign", "text"], name="one_code_a_text"),
            models.UniqueConstraint(
                fields=["campaign", "email_hash"],
                condition=models.Q(email_hash__gt=""),
                name="one_code_an_email",
            ),
        ]
        indexes = [
            models.Index(
                fields=["campaign", "id"],
                condition=models.Q(issued_at=None, prize=None),
                name="unused_codes",
            ),
            models.Index(
                fields=["prize", "issued_at", "id"],
                condition=models.Q(prize__isnull=False),
                name="prize_codes",
            ),
            models.Index(
                fields=["campaign", "issued_at", "id"],
                condition=models.Q(issued_at__isnull=False),
                name="issued_codes",
            ),
        ]

    def __str__(self) -> str:
        return self.text


class Stock(models.Model):
    """Counts a campaign's codes. Whoever changes its codes or prizes locks this row first."""

    campaign = models.OneToOneField(
        "Campaign", models.CASCADE, primary_key=True, related_name="stock"
    )
    unused = models.IntegerField(default=0)
    low_at = models.IntegerField(default=0)  # the admin warns from this many unused codes down
    issued = models.IntegerField(default=0)
    day_began = models.DateTimeField(null=True)
    issued_that_day = models.IntegerField(default=0)
    prize_day_began = models.DateTimeField(null=True)
    prizes_that_day = models.IntegerField(default=0)  # instant ones, for the daily cap

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Codes of {self.campaign}"


class RefusedClaim(models.Model):
    """A play that won and has had no code. It holds the latest cause, however often it asked."""

    class Cause(models.TextChoices):
        NONE_LEFT = "none_left", "No codes were left"
        DAILY_CAP = "daily_cap", "The daily cap was reached"
        ADDRESS_LIMIT = "address_limit", "Their network address had reached its limit"
        EMAIL_USED = "email_used", "Their email had already had a code"
        NO_EMAIL = "no_email", "They left no email"
        NO_ENTRY = "no_entry", "Their entry was used up or had run out"
        TOO_FAST = "too_fast", "The round was faster than a person can play"
        CLOSED = "closed", "The game or its offer had been withdrawn"

    play = models.OneToOneField("Play", models.CASCADE, primary_key=True, related_name="+")
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, related_name="refused_claims", db_index=False
    )
    cause = models.CharField(max_length=20, choices=Cause)
    refused_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["campaign", "cause", "refused_at"], name="refused_claims")]

    def __str__(self) -> str:
        return self.get_cause_display()
