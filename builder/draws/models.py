from typing import TypedDict

from django.db import models
from django.utils import timezone

from builder.games.models import Game
from player.models import Award, Lead, Prize, Ticket

MAX_REASON = 300


class Tier(TypedDict):
    """A prize as it stood in a draw."""

    name: str
    min_score: int | None
    stock: int  # how many were to be won
    tickets: int  # how many reached its score
    winners: int


class Draw(models.Model):
    """The record of one draw. It never changes, and only deleting the game removes it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="draws", db_index=False)
    number = models.PositiveIntegerField()
    drawn_at = models.DateTimeField(default=timezone.now)
    drawn_by = models.CharField(max_length=150)  # a name, so that it outlives the account
    reason = models.CharField(max_length=MAX_REASON, blank=True)  # for drawing again
    method = models.TextField()
    tiers = models.JSONField()  # a list of `Tier`
    reserves = models.PositiveIntegerField()  # wanted for each prize
    ticket_count = models.PositiveIntegerField()
    ticket_hash = models.CharField(max_length=64)
    warnings = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_draw_a_number")]

    def __str__(self) -> str:
        return f"Draw {self.number}"

    def replacement(self) -> "Draw | None":
        return Draw.objects.filter(game=self.game_id, number=self.number + 1).first()


class TicketList(models.Model):
    """The very file that a draw's hash is of, gzipped. No later entry or erasure can alter it."""

    draw = models.OneToOneField(Draw, models.CASCADE, primary_key=True, related_name="ticket_list")
    packed = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Tickets of {self.draw}"


class Place(models.Model):
    """A ticket that was drawn, and what became of it. It holds no personal data of its own."""

    class State(models.TextChoices):
        WINNER = "winner", "Winner"
        AWARDED = "awarded", "Awarded"
        RESERVE = "reserve", "Reserve"
        DISQUALIFIED = "disqualified", "Disqualified"
        LAPSED = "lapsed", "Lapsed"  # a later draw replaced it before it was awarded

    draw = models.ForeignKey(Draw, models.CASCADE, related_name="places", db_index=False)
    number = models.PositiveIntegerField()  # in the order drawn
    tier = models.PositiveIntegerField()  # an index into the draw's tiers
    prize = models.ForeignKey(Prize, models.SET_NULL, null=True, related_name="+")
    # With no constraint, the ticket's number stays on record whatever happens to its row.
    ticket = models.ForeignKey(
        Ticket, models.DO_NOTHING, null=True, related_name="+", db_constraint=False, db_index=False
    )
    reserve = models.PositiveIntegerField(null=True)  # 1 for a prize's first reserve
    state = models.CharField(max_length=12, choices=State)
    moved_up_at = models.DateTimeField(null=True)
    award = models.OneToOneField(Award, models.SET_NULL, null=True, related_name="+")
    awarded_at = models.DateTimeField(null=True)
    disqualified_at = models.DateTimeField(null=True)
    disqualified_by = models.CharField(max_length=150, blank=True)
    reason = models.CharField(max_length=MAX_REASON, blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["tier", "number"]
        constraints = [
            models.UniqueConstraint(fields=["draw", "number"], name="one_place_a_number")
        ]

    def __str__(self) -> str:
        return f"Ticket {self.ticket_id}"

    @property
    def prize_name(self) -> str:
        return str(self.draw.tiers[self.tier]["name"])

    @property
    def stands(self) -> bool:
        return self.state not in (self.State.DISQUALIFIED, self.State.LAPSED)

    @property
    def lead(self) -> Lead | None:
        """Gives who holds the ticket, or None once they are erased."""
        play = self.ticket.play if self.ticket and not self.ticket.erased else None
        return getattr(play, "lead", None)


def places_of(draw: Draw) -> models.QuerySet[Place]:
    return draw.places.select_related("ticket__play__lead", "award")
