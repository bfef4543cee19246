from django.db import models


class Code(models.Model):
    """A unique reward code, waiting or issued."""

    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="codes")
    text = models.CharField(max_length=64)
    play = models.OneToOneField("Play", models.CASCADE, null=True, related_name="code")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.text
