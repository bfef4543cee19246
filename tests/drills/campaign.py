"""Run inside an installation: publishes the drill's games and subscribes the address given."""

import json
import os
import sys
from datetime import timedelta

import django


def main(url, codes):
    os.environ["DJANGO_SETTINGS_MODULE"] = "builder.settings"
    django.setup()
    from django.contrib.auth.models import User
    from django.test import Client
    from rest_framework.authtoken.models import Token

    from builder.codes import stock_changes
    from builder.database.migrating import migrate_if_needed
    from tests.documents import OUT_OF_MOVES, WIN, live_campaign, trigger

    migrate_if_needed()
    admin = User.objects.create_superuser("admin")  # so that starting does not build the demo
    first_pair = trigger("matches", "reaches", 1, id="first", name="First pair")
    campaign = live_campaign(triggers=[first_pair, WIN, OUT_OF_MOVES])
    endpoint = campaign.endpoints.create(url=url)
    document = campaign.live_release.document
    limits = {"codes_per_day": None, "codes_per_address": None, "lead_skippable": True}
    rewarding = live_campaign("rewards", lead_form="before_play", reward_code="unique", **limits)
    stock_changes.add(rewarding, [f"CODE{number}" for number in range(codes)])
    promotion = _promotion(codes)
    promotion.endpoints.create(url=url, secret=endpoint.secret, event_types=["prize.awarded"])
    browser = Client()
    browser.force_login(admin)
    made = {
        "slug": campaign.slug,
        "document": document,
        "secret": endpoint.secret,
        "codes": {"slug": rewarding.slug, "document": rewarding.live_release.document},
        "promotion": {"slug": promotion.slug, "document": promotion.live_release.document},
        "session": browser.cookies.output(attrs=["value"], header="", sep=";").strip(),
        "token": Token.objects.create(user=admin).key,
    }
    print(json.dumps(made))


def _promotion(stock):
    """Half of its moments have passed, and every other win gets a voucher."""
    from django.utils import timezone

    from player.models import Moment
    from tests.documents import live_campaign
    from tests.drills.awards import MOMENTS_PASSED
    from tests.player.prizes.claims import with_codes

    now, caps = timezone.now(), {"codes_per_day": None, "codes_per_address": None}
    campaign = live_campaign("promotion", lead_form="before_play", **caps)
    campaign.starts_at, campaign.ends_at = now, now + timedelta(days=30)
    campaign.entries_per_person, campaign.mail_prizes = 1, True
    campaign.save()
    for name, award, quantity in [
        ("Bike", "moments", 2 * MOMENTS_PASSED),
        ("Voucher", "every_win", stock),
    ]:
        prize = campaign.prizes.create(name=name, award=award, quantity=quantity)
        with_codes(prize, *(f"{name}-{n:06}" for n in range(quantity)))
    Moment.objects.update(at=campaign.ends_at)
    Moment.objects.filter(pk__in=Moment.objects.all()[:MOMENTS_PASSED]).update(at=now)
    return campaign


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
