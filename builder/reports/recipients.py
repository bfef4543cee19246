"""Keeps the list of who gets a game's weekly mail."""

import re
from collections.abc import Iterable, Iterator

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Greatest
from django.utils import timezone

from builder.accounts.activity import record
from builder.accounts.models import Workspace
from builder.games.models import Game
from builder.reports.models import Recipient
from builder.reports.weeks import this_week
from player.text.emails import clean_email, email_key
from player.text.lines import BadText

MOST_RECIPIENTS = 20
MOST_PASTED = 4000
QUOTED_NAME = re.compile(r'"[^"]*"\s*(?=<)')  # it may hold a comma


class AddressesForm(forms.Form):
    addresses = forms.CharField(
        label="Add addresses",
        max_length=MOST_PASTED,
        help_text="One a line, or with commas between them.",
        error_messages={"required": "Enter an email address like name@example.com."},
        widget=forms.Textarea({"rows": 2, "spellcheck": "false", "inputmode": "email"}),
    )

    def clean_addresses(self) -> list[str]:
        addresses = []
        for typed in _split(self.cleaned_data["addresses"]):
            try:
                addresses.append(clean_email(typed))
            except BadText as error:
                raise forms.ValidationError(f"“{typed[:80]}” is not an address. {error}") from None
            if not addresses[-1].rpartition("@")[0].isascii():
                raise forms.ValidationError(
                    f"Mail cannot be sent to “{typed}”. Use an address with plain letters before @."
                )
        return addresses


def _split(pasted: str) -> Iterator[str]:
    """Reads a mail program's To line, a spreadsheet's column, or addresses with spaces between."""
    for piece in re.split(r"[,;\t\r\n]", QUOTED_NAME.sub("", pasted)):
        yield from piece.split() if piece.count("@") > 1 else filter(None, [piece.strip()])


@transaction.atomic
def add(game: Game, addresses: list[str], user: User) -> int:
    """Adds all the new addresses or, past the limit, none. One that has stopped stays stopped."""
    Game.objects.select_for_update().get(pk=game.pk)  # so that two additions keep to the limit
    known = set(game.report_recipients.values_list("email_key", flat=True))
    new = {key: email for email in addresses if (key := email_key(email)) not in known}
    if len(known) + len(new) > MOST_RECIPIENTS:
        raise forms.ValidationError(
            f"That would make {len(known) + len(new)} addresses, and a game can have "
            f"{MOST_RECIPIENTS}. Remove some, or use a mailing list."
        )
    for key, email in new.items():
        game.report_recipients.create(email=email, email_key=key, next_week=this_week(game))
        record(user, game.workspace, "link", f"Added {email} to the weekly mail.", game)
    return len(new)


@transaction.atomic
def remove(recipient: Recipient, user: User) -> None:
    if recipient.delete()[0]:
        summary = f"Removed {recipient.email} from the weekly mail."
        record(user, recipient.game.workspace, "link", summary, recipient.game)


def remove_person(
    by: User, person: User, workspaces: Iterable[Workspace], **kwargs: object
) -> None:
    """Takes someone whose access has ended off the lists there, as the mail carries the link."""
    keys = [email_key(each) for each in (person.email, person.username) if "@" in each]
    for recipient in Recipient.objects.filter(email_key__in=keys, game__workspace__in=workspaces):
        remove(recipient, by)


def stop(recipient: Recipient) -> None:
    Recipient.objects.filter(pk=recipient.pk, stopped_at=None).update(stopped_at=timezone.now())


def resume(recipient: Recipient) -> None:
    """Goes on from the present week. The weeks in between are not sent."""
    stopped = Recipient.objects.filter(pk=recipient.pk, stopped_at__isnull=False)
    week = Greatest("next_week", Value(this_week(recipient.game)))
    stopped.update(stopped_at=None, next_week=week)
