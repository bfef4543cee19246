import logging
from datetime import timedelta

import pytest
from django.utils import timezone

from builder.server.logs import Discreet
from player.kiosk.qr_codes import qr_code
from tests.documents import whole_brand
from tests.edition_documents import german, variant
from tests.editioned import config_of
from tests.player.kiosk.calling import SECRET, with_kiosk
from tests.player.rewards.forms import publish

pytestmark = pytest.mark.django_db
LINK = f"/play/spring-drop/kiosk/{SECRET}/"


def test_the_page_keeps_its_link_secret_and_names_all_that_it_needs(client):
    brand = whole_brand()
    release = with_kiosk(publish(**brand), kiosk_idle=45)
    page = client.get(LINK)
    assert (page["Referrer-Policy"], page["X-Robots-Tag"]) == ("no-referrer", "noindex")
    assert "private" in page["Cache-Control"]
    assert "worker-src 'self'" in page["Content-Security-Policy"]
    kiosk = config_of(page.text)["kiosk"]
    links = [f"https://example.com/{name}" for name in ("shop", "rules", "terms", "privacy")]
    assert kiosk["qr"] == {link: qr_code(link) for link in links}
    files = [brand["logo"], brand["background_portrait"], *brand["font"]]
    assert {f"/media/{each['file']}" for each in files} < set(kiosk["files"])
    assert (kiosk["secret"], kiosk["idle"]) == (SECRET, 45)
    assert LINK.startswith(kiosk["scope"])
    assert client.get(kiosk["worker"])["Content-Type"].startswith("text/javascript")
    manifest = client.get(f"{LINK}manifest.json").json()
    assert (manifest["start_url"], manifest["display"]) == (LINK, "fullscreen")
    with_kiosk(release, kiosk_idle=5, rounds_per_entry=3)
    config = config_of(client.get(LINK).text)
    assert (config["kiosk"]["idle"], config["rounds_per_entry"]) == (5, 3)
    for public in ("", "screen/"):
        assert SECRET not in client.get(f"/play/spring-drop/{public}").text


def test_each_edition_has_its_own_qr_codes(client):
    other = variant(cta_url="https://example.com/b?c={code}")
    translation = german(cta_url="https://example.com/de")
    with_kiosk(publish(translations=translation, variants=[other], language_switch=True))
    in_german = config_of(client.get(f"{LINK}?lang=de&variant=a").text)["kiosk"]
    assert "https://example.com/de" in in_german["qr"]
    config = config_of(client.get(f"{LINK}?variant=b").text)
    assert config["kiosk"]["qr"][config["cta_url"]] == qr_code("https://example.com/b?c=")


def test_a_link_too_long_for_a_qr_code_does_not_break_the_page(client):
    with_kiosk(publish(cta_url=f"https://example.com/{'李' * 1900}"))
    assert len(config_of(client.get(LINK).text)["kiosk"]["qr"]) == 2


@pytest.mark.parametrize(("field", "scene"), [("starts_at", "coming_soon"), ("ends_at", "ended")])
def test_outside_the_schedule_it_shows_the_closed_scene_and_no_card(client, field, scene):
    days = 1 if field == "starts_at" else -1
    with_kiosk(publish(), **{field: timezone.now() + timedelta(days)})
    config = config_of(client.get(LINK).text)
    assert (config["scene"], config["kiosk"]["files"]) == (scene, [])


def test_the_ended_scene_can_be_fetched_ahead_only_if_there_is_an_end(client):
    release = with_kiosk(publish())
    assert "scene" not in config_of(client.get(f"{LINK}?ended").text)
    end = timezone.now().replace(microsecond=0) + timedelta(1)
    with_kiosk(release, ends_at=end)
    assert config_of(client.get(LINK).text)["kiosk"]["ends_at"] == end.timestamp() * 1000
    assert config_of(client.get(f"{LINK}?lang=&ended").text)["scene"] == "ended"


def test_a_revoked_link_and_an_unpublished_game_say_so(client):
    release = with_kiosk(publish(), live_release=None)
    assert "This game isn’t available" in client.get(LINK).text
    with_kiosk(release, live_release=release, kiosk_secret="")
    page = client.get(LINK)
    assert (page.status_code, page["Pairplay-Kiosk"]) == (404, "closed")
    assert "This kiosk link no longer works" in page.text
    assert client.get(f"{LINK}manifest.json").status_code == 404


def test_the_log_hides_the_secret():
    line = Discreet().format(logging.makeLogRecord({"msg": f"Not Found: {LINK}"}))
    assert line.endswith("/play/spring-drop/kiosk/[hidden]")
