import pytest

from builder.webhooks.formats.bodies import body, payload
from builder.webhooks.mail.content import unpack
from builder.webhooks.models import Delivery, Mail
from player.models import Award, Play
from player.prizes.handing_out import hand_out
from tests.documents import picture
from tests.player.prizes.claims import change, claim, promotion, winner, with_codes

pytestmark = pytest.mark.django_db


@pytest.fixture
def mailing(settings):
    settings.PAIRPLAY_SENDS_MAIL, settings.PAIRPLAY_URL = True, "https://play.example.com"


def test_an_award_is_announced_once_in_every_format_and_its_code_too():
    campaign = promotion()
    with_codes(campaign.prizes.create(name="Mug", quantity=5), "MUG-1")
    types = ["prize.awarded", "code.issued"]
    endpoint = campaign.endpoints.create(url="https://example.com/hook", event_types=types)
    visitor = winner(campaign)
    [reference] = {claim(visitor)["reference"] for _ in range(2)}
    awarded, issued = Delivery.objects.order_by("pk")
    assert [awarded.type, issued.type] == types
    expected = {"prize": "Mug", "code": "MUG-1", "prize_reference": reference, "score": 99}
    assert expected.items() <= awarded.data.items() == issued.data.items()
    awarded.endpoint, endpoint.format = endpoint, "flat"
    assert expected.items() <= payload(awarded).items()
    for endpoint.format in ("slack", "discord", "teams"):
        chat = body(awarded)
        assert ("a visitor won “Mug”" in chat, "MUG" in chat, reference[:4] in chat) == (
            True,
            False,
            False,
        )


def test_a_draws_winner_is_announced_with_the_same_fields():
    campaign = promotion()
    prize = campaign.prizes.create(name="Mug", quantity=5)
    campaign.endpoints.create(url="https://example.com/hook", event_types=["prize.awarded"])
    claim(winner(campaign))
    for play in (Play.objects.get(), None):
        hand_out(change(prize), play, "", drawn=True)
    instant, drawn, cleaned_up = (each.data for each in Delivery.objects.order_by("pk"))
    assert instant.keys() == drawn.keys() == cleaned_up.keys()
    assert (drawn["play"], drawn["round"], cleaned_up["play"]) == (instant["play"], None, None)


def test_a_winner_is_mailed_once_in_their_language_and_the_games_brand(mailing):
    words = {"prize_mail_subject": "Gewonnen: {prize}"}
    german = {"de": [[["language"], "de"], [["words"], words]]}
    campaign = promotion(
        {"mail_prizes": True}, lead_form="before_reward", logo=picture(1), translations=german
    )
    texts = {"de": {"name": "Tasse <b>&"}}
    prize = campaign.prizes.create(
        name="Mug", text="Blue", quantity=5, picture=picture(2), translations=texts
    )
    with_codes(prize, "MUG-1")
    visitor = winner(campaign, "ada@example.com", language="de")
    answer = claim(visitor)
    assert claim(visitor) == answer
    assert (answer["mailed"], answer["prize"]["name"]) == (True, "Tasse <b>&")
    mail = unpack(Mail.objects.get(to_visitor=True))
    [(html, _)] = mail.alternatives
    assert (mail.to, mail.subject) == (["ada@example.com"], "Gewonnen: Tasse <b>&")
    for part in ("Tasse <b>&", "Blue", "Dein Code", "MUG-1", answer["reference"]):
        assert part in mail.body
    for part in ("Tasse &lt;b&gt;&amp;", "#5b3df5", 'lang="de"', "MUG-1", answer["reference"]):
        assert part in html
    assert html.count('src="https://play.example.com/media/pictures/') == 2
    assert campaign.name not in html


def test_an_unconfirmed_mailbox_cannot_be_flooded_with_prizes(mailing, clock):
    campaign = promotion({"mail_prizes": True}, lead_form="before_reward")
    campaign.prizes.create(name="Mug", quantity=50)
    mailed = [claim(winner(campaign, f"ada+{n}@example.com"))["mailed"] for n in range(6)]
    assert mailed == [True] * 5 + [False]
    clock.shift(24 * 3600)
    assert claim(winner(campaign, "ada@example.com"))["mailed"]
    change(campaign, mail_prizes=False)
    assert not claim(winner(campaign, "bob@example.com"))["mailed"]
    assert (Award.objects.count(), Mail.objects.count()) == (8, 6)
