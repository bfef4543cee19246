from player.models.campaign import Campaign
from player.models.code import Code, RefusedClaim, Stock
from player.models.confirmation import Confirmation, MailCount
from player.models.erased_tag import ErasedTag
from player.models.lead import Lead
from player.models.leaderboard import Entry, Leaderboard, RankedRound
from player.models.play import Play, Round
from player.models.prize import Award, Moment, Prize, RefusedPrize
from player.models.release import Release
from player.models.tally import Tally
from player.models.ticket import Ticket

__all__ = [
    "Award",
    "Campaign",
    "Code",
    "Confirmation",
    "Entry",
    "ErasedTag",
    "Lead",
    "Leaderboard",
    "MailCount",
    "Moment",
    "Play",
    "Prize",
    "RankedRound",
    "RefusedClaim",
    "RefusedPrize",
    "Release",
    "Round",
    "Stock",
    "Tally",
    "Ticket",
]
