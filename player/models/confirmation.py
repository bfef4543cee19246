from django.db import models

from player.text.emails import MAX_EMAIL


class Confirmation(models.Model):
    """Holds a form's details until the visitor types the code that was mailed to them."""

    play = models.OneToOneField("Play", models.CASCADE, primary_key=True, related_name="+")
    campaign = models.ForeignKey("Campaign", models.CASCADE, related_name="confirmations")
    email_key = models.CharField(max_length=MAX_EMAIL, db_index=True)  # as on a lead, for erasure
    details = models.JSONField()  # the fields of the lead that it will become
    seed = models.CharField(max_length=32)  # gives the code, but only with the secret key
    wrong_guesses = models.JSONField(default=list)
    sent_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "An address that waits to be confirmed"


class MailCount(models.Model):
    """Counts the unanswered codes mailed to one mailbox, or asked for by one network."""

    key = models.CharField(primary_key=True, max_length=64)  # a keyed hash, the same in every game
    times = models.JSONField(default=list)  # in seconds since 1970, oldest first
    changed_at = models.DateTimeField(auto_now=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "A count of mail"
