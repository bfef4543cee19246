from django.core.exceptions import ValidationError
from django.db import models

from builder.assets.models import Picture
from builder.games.models.kinds import upload

BOARD = "game"  # the key of the scene in which the game is played
LIMIT = "limit"  # shown to someone with no entries left; its texts are among the game's words
ONLY_LAYERS = (BOARD, LIMIT)  # these have no `Scene`
MAX_SCENES = 13  # with the seven built-in ones
MAX_OWN_SCENES = 6
TOO_MANY_SCENES = f"A game can have {MAX_OWN_SCENES} scenes of its own at most."
OWN_KEY = "[a-z][a-z0-9_]{0,29}"
RESERVED_KEYS = ("lead", "attract")


class Scene(models.Model):
    """A screen before or after the board."""

    class Kind(models.TextChoices):
        INTRO = "intro"
        END_CARD = "end_card", "End card"
        RETRY = "retry"
        COMING_SOON = "coming_soon", "Coming soon"
        ENDED = "ended"

    class Outcome(models.TextChoices):
        WON = "won"
        LOST = "lost"

    game = models.ForeignKey("Game", models.CASCADE, related_name="scenes")
    kind = models.CharField(max_length=30)  # a Kind, or the key of one of the game's own scenes
    title = models.CharField(max_length=40, blank=True, help_text="What the editor calls it.")
    outcome = models.CharField(max_length=4, choices=Outcome, blank=True)  # of an own scene
    headline = models.CharField(max_length=80, blank=True)
    text = models.TextField(max_length=300, blank=True)
    image = upload(Picture, "Picture")
    button = models.CharField("button label", max_length=30, blank=True)

    class Meta:
        default_permissions = ()
        ordering = ["pk"]  # a draft is saved whole, in order
        constraints = [models.UniqueConstraint(fields=["game", "kind"], name="one_scene_a_kind")]

    def __str__(self) -> str:
        return self.title or label_of(self.kind)

    @property
    def is_own(self) -> bool:
        return self.kind not in LABELS

    def clean(self) -> None:
        # The end card alone may go without: it then has no CTA.
        if self.kind in (self.Kind.INTRO, self.Kind.RETRY) and not self.button:
            raise ValidationError({"button": "Give the button a label, such as “Play”."})


LABELS = {**dict(Scene.Kind.choices), BOARD: "Board", LIMIT: "Limit reached"}


def label_of(key: str) -> str:
    """Names any scene by its key alone."""
    return str(LABELS.get(key) or key.replace("_", " ").capitalize())
