"""The settings for what a game sounds like. An upload replaces a built-in sound."""

from django.db import models

from builder.assets.models import Sound
from builder.games.models.fields import upload

EFFECTS = ("sound_flip", "sound_match", "sound_mismatch", "sound_gain", "sound_loss")


class SoundSettings(models.Model):
    sound = models.BooleanField(
        "Sound effects", default=False, help_text="Silent until the first tap, with a mute button."
    )
    music = models.BooleanField(default=False, help_text="A loop in the background.")
    sound_flip = upload(Sound, "Flip sound")
    sound_match = upload(Sound, "Match sound")
    sound_mismatch = upload(Sound, "Mismatch sound")
    sound_gain = upload(Sound, "Sound for points gained")
    sound_loss = upload(Sound, "Sound for points lost")
    sound_music = upload(Sound, "Music loop")

    class Meta:
        abstract = True
