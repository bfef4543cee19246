"""The server picks a visitor's language and variant."""

import random
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from player.languages import codes
from player.models import Release
from player.views import pages
from tests.documents import live_campaign
from tests.editioned import campaign_with, config_of

pytestmark = pytest.mark.django_db
PAGE = "/play/spring-drop/"


def dealt(client, times=300):
    random.seed(1)
    return Counter(config_of(client.get(PAGE).text)["variant"] for _ in range(times))


def test_a_visitor_gets_the_first_language_that_the_game_has(client):
    campaign_with(["ar", "de", "nb", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant"], {})
    for query, header, language in [
        ("lang=de-AT", "", "de"),
        ("lang=pt", "", "pt-BR"),
        ("lang=zh-TW", "", "zh-Hant"),
        ("lang=PT_pt", "", "pt-PT"),
        ("lang=ar&host_lang=de", "pt", "ar"),
        ("lang=xx&host_lang=de", "pt", "de"),
        ("lang=en", "de", "en"),
        ("host_lang=fr", "fr-CH, fr;q=0.9, de;q=0.7, ar;q=0.8", "ar"),
        ("", "en-GB,de;q=0.9", "en"),
        ("", "no", "nb"),
        ("", "de;q=0, *", "en"),
        ("lang=%00", ";;,q=,de;q=nonsense", "de"),
        ("", "", "en"),
    ]:
        html = client.get(f"{PAGE}?{query}", headers={"Accept-Language": header}).text
        assert f'<html lang="{language}"' in html, (query, header)
        assert ('dir="rtl">' in html) == (language == "ar")
        assert language == "en" or f"a in {language}" in html


def test_views_are_dealt_by_weight_and_a_named_variant_is_forced(client):
    campaign_with(weights={"b": 70, "c": 0})
    counts = dealt(client)
    assert set(counts) == {"a", "b"}
    assert counts["b"] == pytest.approx(210, abs=25)
    for query, forced in [
        ("variant=c", True),
        ("switched=c", False),
        ("variant=c&switched=b", True),
    ]:
        html = client.get(f"{PAGE}?lang=de&{query}").text
        assert '<main data-variant="c"' in html
        assert config_of(html)["scenes"]["end_card"]["headline"] == "c in de"
        assert config_of(html)["forced"] is forced


@pytest.mark.parametrize(
    ("test", "shifts", "only_b"), [(2, True, True), (1, True, False), (2, False, False)]
)
def test_shifted_shares_apply_only_to_their_own_test(client, test, shifts, only_b):
    campaign = campaign_with(shift_traffic=shifts)
    Release.objects.update(test=2)
    campaign.traffic_shares = {"test": test, "shares": {"a": 1e-12, "b": 1}}
    campaign.save()
    assert (set(dealt(client, 20)) == {"b"}) == only_b


def test_unknown_names_fall_back_and_cost_no_query_or_cache(client, django_assert_num_queries):
    campaign_with()
    dealt(client, 20)
    caches = [pages._edition, pages._game, pages._offered, codes._completed]
    before = [cache.cache_info().misses for cache in caches]
    with django_assert_num_queries(0):
        for name in ("q" + a + b for a in "abcde" for b in "abcde"):
            query = dict.fromkeys(["lang", "host_lang", "variant", "switched"], name)
            config = config_of(client.get(PAGE, query, headers={"Accept-Language": name}).text)
            assert (config["language"], config["forced"]) == ("en", False)
    assert [cache.cache_info().misses for cache in caches] == before


def test_only_a_page_that_is_picked_is_kept_from_shared_caches(client):
    campaign_with()
    picked = client.get(PAGE, {"variant": "b"})
    assert picked["Cache-Control"] == "private, no-cache"
    assert "Accept-Language" in picked["Vary"]
    for variant, status in [("b", 304), ("a", 200)]:
        again = client.get(PAGE, {"variant": variant}, headers={"If-None-Match": picked["ETag"]})
        assert again.status_code == status
    url = live_campaign("plain").get_absolute_url()
    plain = client.get(url, {"lang": "de", "variant": "b"}, headers={"Accept-Language": "de"})
    assert plain["Cache-Control"] == "public, max-age=0, s-maxage=5"
    assert plain["Vary"] == "Accept-Encoding"
    assert plain.content == client.get(url).content


def test_a_closed_page_and_a_pasted_link_keep_the_language(client):
    campaign = campaign_with(language_switch=True)
    campaign.ends_at = timezone.now() - timedelta(days=1)
    campaign.save()
    html = client.get(PAGE, headers={"Accept-Language": "ar"}).text
    assert '<html lang="ar" dir="rtl">' in html
    assert ["de", "Deutsch"] in config_of(html)["languages"]
    pasted = client.get("/oembed/", {"url": f"http://testserver{PAGE}?lang=de-AT&variant=zz"})
    assert f'{PAGE}?lang=de"' in pasted.json()["html"]
