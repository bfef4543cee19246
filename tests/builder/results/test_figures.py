import csv
import io
import json
import random
from datetime import UTC, datetime

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from builder.database import ordered_rows
from builder.results.figures import Figures
from builder.results.funnel import STEPS
from player.models import Play, Tally
from player.plays import tallies
from tests.plays import Visitor

MAIL = "?utm_source=mail&utm_campaign=spring&site=www.Shop.example"


def view(client, query="", release=1):
    body = json.dumps({"release": release})
    return client.post(f"/play/spring-drop/view/{query}", body, content_type="text/plain")


def steps(row):
    return [row[name] for name in STEPS]


def download(admin_client, game, query):
    answer = admin_client.get(f"/admin/games/game/{game.pk}/results_csv/?{query}")
    text = b"".join(answer.streaming_content).decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=";" if "semicolon" in query else ","))


@pytest.mark.parametrize("seed", range(3))
def test_known_traffic_gives_known_totals_in_any_order_and_with_repeats(client, folder, seed):
    game = folder.publish()
    release = game.live_release
    lost = Visitor(release).lose()
    rounds = [
        (MAIL, lost),
        (MAIL, lost.again().win().do("cta").do("cta")),
        (MAIL, lost.again().again().win().do("cta")),
        (MAIL, Visitor(release).move(match=False).move(match=True)),
        ("", Visitor(release).lose()),
        ("", Visitor(release).do("flip", 0)),
        ("", Visitor(release).do("cta")),
    ]
    reports = [(*each, n + 1) for each in rounds for n in range(len(each[1].inputs))] * 2
    random.Random(seed).shuffle(reports)
    for query, visitor, length in reports:
        assert visitor.report(client, query, inputs=visitor.inputs[:length]).status_code == 200
    for query in [MAIL] * 3 + [""] * 5:
        view(client, query)

    figures = Figures(game)
    assert steps(figures.totals) == [8, 4, 2, 1, 2, 0]
    assert figures.rates() == {
        "starts": 0.5,
        "finishes": 0.5,
        "wins": 0.5,
        "clicks": 0.25,
        "leads": 0,
    }
    for name, value in [
        ("utm_source", "mail"),
        ("utm_campaign", "spring"),
        ("site", "shop.example"),
    ]:
        assert {row["value"]: steps(row) for row in figures.split(name)} == {
            value: [3, 2, 1, 1, 1, 0],
            "": [5, 2, 1, 0, 1, 0],
        }
    assert figures.gave_up() == [1, 0, 1]
    assert figures.play_time() == (19 + 5 + 5 + 3 + 19) / 4
    assert (figures.win_rate()["rounds"], figures.win_rate()["real"]) == (4, 0.5)


def test_a_late_report_counts_on_its_plays_day_and_release(client, folder):
    game = folder.publish(time_zone="Asia/Tokyo")
    late = Visitor(game.live_release).do("flip", 0)
    with time_machine.travel(datetime(2026, 3, 1, 16, tzinfo=UTC)):
        late.report(client)
    game = folder.publish(time_zone="Asia/Tokyo", starting_moves=12)
    late.do("flip", 1).win().report(client)
    view(client, release=2)

    figures = Figures(game)
    days = list(figures.days())
    assert (str(days[0]["day"]), steps(days[0])) == ("2026-03-02", [0, 1, 1, 1, 0, 0])
    assert len(days) == (days[-1]["day"] - days[0]["day"]).days + 1
    assert [(row["value"], row["views"], row["wins"]) for row in figures.split("release")] == [
        ("2", 1, 0),
        ("1", 0, 1),
    ]
    assert steps(Figures(game, since=days[1]["day"]).totals) == [1, 0, 0, 0, 0, 0]


def test_made_up_tags_fill_a_bounded_table_and_still_count(client, folder, monkeypatch):
    monkeypatch.setattr(tallies, "MAX_VALUES", 25)
    game = folder.publish()
    for number in range(60):
        view(client, f"?utm_source=v{number}")
        Visitor(game.live_release).win().report(client, f"?utm_source=p{number}")
    figures = Figures(game)
    assert Tally.objects.filter(split="utm_source").count() == 26
    rows = figures.split("utm_source")
    assert (len(rows), rows[-1]["value"]) == (21, "(other)")
    assert [sum(row[name] for row in rows) for name in ("views", "wins")] == [60, 60]


def test_the_pages_show_the_figures_and_read_no_play(client, admin_client, folder):
    game = folder.publish()
    tab = f"/admin/games/game/{game.pk}/results/"
    assert "Put the game on a page" in admin_client.get(tab).text
    Visitor(game.live_release).win().report(client, "?utm_source=<b>mail")

    def refuse_plays(execute, sql, *rest):
        assert "player_play" not in sql
        return execute(sql, *rest)

    with connection.execute_wrapper(refuse_plays):
        assert "&lt;b&gt;mail" in admin_client.get(tab).text
        assert admin_client.get("/admin/").text.count('<td class="figure">1</td>') == 3
    assert "Nothing on these days" in admin_client.get(f"{tab}?until=2020-01-01").text
    assert "Give a day like" in admin_client.get(f"{tab}?since=soon").text


def test_every_play_is_exported_once_even_with_equal_times(
    client, admin_client, folder, monkeypatch
):
    monkeypatch.setattr(ordered_rows, "BATCH", 2)
    game = folder.publish()
    ids = [Visitor(game.live_release).win().report(client).json()["play"] for _ in range(5)]
    Play.objects.update(created_at=timezone.now())
    assert [row[1] for row in download(admin_client, game, "rows=plays")[1:]] == sorted(ids)
    assert download(admin_client, game, "rows=plays&until=2020-01-01")[1:] == []
    assert download(admin_client, game, "separator=semicolon")[1][1:] == list("055500")


@pytest.mark.parametrize(
    ("ref", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("a;-2+3", "a;-2+3"),
        ("Instagram, @handle; @other (mine)", "Instagram, @handle; @other (mine)"),
        ("a;=SUM(A1);", "a;'=SUM(A1);"),
        ("00123", "'00123"),
        ('Zoë, "Z"', 'Zoë, "Z"'),
    ],
)
def test_a_visitors_text_stays_text_in_a_spreadsheet(client, admin_client, folder, ref, cell):
    game = folder.publish()
    Visitor(game.live_release).win().report(client)
    Play.objects.update(ref=ref)
    header, row = download(admin_client, game, "rows=plays")
    assert row[header.index("ref")] == cell
