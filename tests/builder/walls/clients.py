"""Two clients of one agency, each with a workspace."""

from datetime import date, timedelta

from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.utils import timezone

from builder.accounts.models import Membership, Workspace
from builder.accounts.roles import PERMISSIONS
from builder.admin_kit.mail import send_later
from builder.assets.fonts import add_font
from builder.assets.pictures import add_picture
from builder.assets.sounds import add_sound
from builder.codes import pending, stock_changes
from builder.games.models import Game
from builder.webhooks.models import Delivery, Mail
from player.plays import view_counts
from tests.builder.assets.letters import typeface
from tests.builder.assets.tones import wav
from tests.folders import picture
from tests.player.rewards.entries import send
from tests.player.rewards.winners import ask, winner
from tests.staff import Api, token_header

MARK = "zanzibar"  # in all that the other client has typed, and in no request
FONT = typeface()  # made once, since it holds the time


def member(username, workspace, roles=PERMISSIONS):
    """A client that is signed in to the admin, and has a token too."""
    user = User.objects.create(username=username, is_staff=True)
    Membership.objects.create(workspace=workspace, user=user, roles=roles)
    client = Api(headers=token_header(user), raise_request_exception=False)
    client.force_login(user)
    client.user = user
    return client


def workspace(slug, name=None):
    return Workspace.objects.create(slug=slug, name=name or slug.title())


def uploads_of(home, name=MARK):
    return {
        "picture": add_picture(picture("#123456"), f"{name}.png", home).pk,
        "font": add_font(FONT, f"{name}.ttf", home).pk,
        "sound": add_sound(wav(), f"{name}.wav", home).pk,
    }


def published(client, slug, **settings):
    game = {
        "name": slug.title(),
        "slug": slug,
        "plain_back": True,
        "cta_url": "https://example.com/shop",
        "items": [{"text": text} for text in ("Shoe", "Hat", "Bag")],
    }
    answer = client.post("/api/v1/games/", game | settings, format="json")
    assert answer.status_code == 201, answer.text
    assert client.post(f"/api/v1/games/{slug}/publish/").status_code == 200
    return Game.objects.get(slug=slug)


def busy_rival(hook_url):
    """Makes a workspace with one of everything, and returns the ids."""
    home = workspace("theirs", MARK)
    client, uploads = member(f"{MARK}-ann", home), uploads_of(home)
    settings = {"reward_code": "unique", "leaderboard": True, "logo": uploads["picture"]}
    game = published(client, "their-game", name=MARK, **settings)
    endpoint = game.endpoints.create(url=f"{hook_url}?{MARK}")
    stock_changes.add(game, [f"{MARK}-1", f"{MARK}-2"])
    visitor = winner(game.live_release, "visitor@example.com")
    assert ask(visitor)
    send(visitor, MARK)
    view_counts.store_views()
    code_list = pending.hold(game, client.user.pk, f"{MARK}-3", "", strikes_off=False)
    delivery = Delivery.objects.filter(endpoint=endpoint).first()
    delivery.attempts.create(started_at=timezone.now(), duration=timedelta(), reply=MARK)
    send_later(EmailMessage(MARK, MARK, to=[f"{MARK}@example.com"]), key="one", game=game)
    invitation = home.invitations.create(email=f"{MARK}@example.com", invited_by=client.user)
    recipient = game.report_recipients.create(email=f"{MARK}@example.com", next_week=date.max)
    prize = game.prizes.create(name=MARK, quantity=2, awarded=1)
    award = game.awards.create(prize=prize, play=game.plays.get(), reference=MARK)
    return uploads | {
        "prize": prize.pk,
        "award": award.pk,
        "recipient": recipient.pk,
        "invitation": invitation.pk,
        "workspace": home.pk,
        "workspace_slug": home.slug,
        "user": client.user.pk,
        "member": home.memberships.get().pk,
        "game": game.pk,
        "slug": game.slug,
        "play": game.plays.get().pk,
        "lead": game.leads.get().pk,
        "code_list": code_list.pk,
        "endpoint": endpoint.pk,
        "delivery": delivery.pk,
        "webhook_id": delivery.webhook_id,
        "mail": Mail.objects.get(game=game).pk,
    }
