import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from builder.games.models import Game
from builder.webhooks.models import Delivery, Endpoint
from builder.webhooks.sending import send_due
from player.models import Campaign

ADD = "/admin/webhooks/endpoint/add/"
LOG = "/admin/webhooks/delivery/"


def test_a_new_endpoint_shows_its_secret(admin_client, campaign):
    assert f'value="{campaign.pk}" selected' in admin_client.get(ADD, {"game": campaign.pk}).text
    form = {"game": campaign.pk, "url": "https://example.com/in", "enabled": "on", "_save": ""}
    page = admin_client.post(ADD, form, follow=True).text
    assert "Copy its secret to your server." in page
    assert Endpoint.objects.get().secret in page


@pytest.mark.parametrize(
    ("url", "message"),
    [("http://10.0.0.1/", "on a private network"), ("shop", "Enter a full web address")],
)
def test_a_bad_address_gets_a_message_at_its_field(admin_client, campaign, url, message):
    response = admin_client.post(ADD, {"game": campaign.pk, "url": url})
    assert message in response.context["adminform"].form.errors["url"][0]
    assert message in response.text


def test_someone_who_may_only_look_sees_no_secret(client, django_user_model, endpoint):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_endpoint"))
    client.force_login(viewer)
    page = client.get(reverse("admin:webhooks_endpoint_change", args=[endpoint.pk])).text
    assert endpoint.url in page
    assert "whsec_" not in page


def test_the_log_explains_a_failure_and_shows_the_reply_as_text(
    admin_client, campaign, endpoint, receiver, announce
):
    receiver.status, receiver.reply = 404, b"<b>Lost</b>"
    announce()
    send_due()
    log = admin_client.get(LOG, {"endpoint__game__id__exact": campaign.pk}).text
    assert "Trigger fired: Gagné" in log
    assert "The server has nothing at this address (404)" in log
    page = admin_client.get(f"{LOG}{Delivery.objects.get().pk}/change/").text
    assert "Check it for typos." in page
    assert "&lt;b&gt;Lost&lt;/b&gt;" in page


def test_a_games_log_holds_only_its_deliveries(admin_client, endpoint, announce):
    announce()
    quiet = Campaign.objects.create(name="Quiet", slug="quiet")
    assert "Gagné" not in admin_client.get(LOG, {"endpoint__game__id__exact": quiet.pk}).text


def test_the_log_is_read_only_but_goes_with_its_endpoint(admin_client, endpoint, announce):
    announce()
    for action in ("change", "delete"):
        response = admin_client.post(f"{LOG}{Delivery.objects.get().pk}/{action}/", {"post": "y"})
        assert response.status_code == 403
    admin_client.post(reverse("admin:webhooks_endpoint_delete", args=[endpoint.pk]), {"post": "y"})
    assert not Delivery.objects.exists()


def test_a_game_with_deliveries_can_be_deleted(admin_client, receiver, announce):
    game = Game.objects.create(name="Old", slug="old")
    receiver.subscribe(game)
    announce(to=game)
    admin_client.post(reverse("admin:games_game_delete", args=[game.pk]), {"post": "y"})
    assert not Delivery.objects.exists()
