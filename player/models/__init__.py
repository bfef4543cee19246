from player.models.campaign import Campaign
from player.models.leaderboard import Entry, Leaderboard, RankedRound
from player.models.play import Play, Round
from player.models.release import Release

__all__ = ["Campaign", "Entry", "Leaderboard", "Play", "RankedRound", "Release", "Round"]
