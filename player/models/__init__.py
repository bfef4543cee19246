from player.models.campaign import Campaign
from player.models.play import Play, Round
from player.models.release import Release

__all__ = ["Campaign", "Play", "Release", "Round"]
