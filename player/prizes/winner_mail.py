"""Mails a winner their prize, in the language and the brand of the game that they played."""

from datetime import timedelta
from urllib.parse import urljoin

from django.conf import settings
from django.core.files.storage import default_storage
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string

from player.document import Document
from player.mail import send_later, withdraw
from player.models import Award, Lead, Ticket
from player.page.colours import text_on
from player.page.words import prize_mail, wording
from player.prizes.texts import shown
from player.releases.public import titled

MAILS_A_DAY = 5  # to an address that nobody has confirmed, since anyone can type it


def mail_winner(award: Award) -> bool:
    """Queues the mail in the award's transaction, if the game sends one and has their address."""
    if not (award.campaign.mail_prizes and (play := award.play)):
        return False
    lead = Lead.objects.filter(play=play).first()
    if not lead or _would_flood(award):
        return False
    document = titled(play.release.edition(play.variant, play.language))
    return send_later(_message(award, document, lead.email), key=_key(award), game=award.campaign)


def withdraw_mail(award: Award) -> None:
    """Stops the award's mail. With no lead there is none, since erasure deletes it."""
    if award.mailed and award.play and (lead := Lead.objects.filter(play=award.play).first()):
        withdraw(key=_key(award), recipient=lead.email)


def _key(award: Award) -> str:
    return f"prize:{award.campaign_id}:{award.reference}"


def _would_flood(award: Award) -> bool:
    if award.drawn or Ticket.objects.filter(play=award.play, confirmed=True).exists():
        return False
    since = award.awarded_at - timedelta(days=1)
    mailed = award.campaign.awards.filter(person=award.person, awarded_at__gt=since, mailed=True)
    return mailed.count() >= MAILS_A_DAY


def _message(award: Award, document: Document, email: str) -> EmailMultiAlternatives:
    language, logo = document["language"], document["logo"]
    prize = shown(award.prize, language)
    words = {
        key: wording(key, document["words"], language).replace("{prize}", prize["name"])
        for key in (*prize_mail.WORDS, "code_title")
    }
    context = {
        "game": document,
        "words": words,
        "prize": prize,
        "code": award.code and award.code.text,
        "reference": award.reference,
        "picture_url": prize["picture"] and _absolute(prize["picture"]["url"]),
        "logo_url": logo and _absolute(default_storage.url(logo["file"])),
        "on_background": text_on(document["background_colour"]),
        "terms_url": document["rules_url"] or document["lead_terms_url"],
    }
    mail = EmailMultiAlternatives(
        words["prize_mail_subject"],
        render_to_string("player/prize_mail.txt", context),
        to=[email],
        headers={"Content-Language": language},
    )
    mail.attach_alternative(render_to_string("player/prize_mail.html", context), "text/html")
    return mail


def _absolute(url: str) -> str:
    return urljoin(settings.PAIRPLAY_URL, url)
