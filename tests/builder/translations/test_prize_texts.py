"""Prizes' texts on the translation page and in spreadsheets. They are live, unlike the others."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from builder.games.models import Game
from builder.translations.languages import add_language
from player.prizes.texts import shown
from tests.builder.translations.test_sheets import ORIGINAL, STATE, TRANSLATION, as_csv, headline
from tests.staff import admin_url, member_of


@pytest.fixture
def game(folder):
    game = folder.publish(scenes={"end_card": {"headline": "Well done"}})
    add_language(game, "de", None)
    game.prizes.create(
        name="Mug", text="In blue.", quantity=3, translations={"fr": {"name": "Bol"}}
    )
    game.prizes.create(name="Old pen", quantity=0, retired=True)
    return Game.objects.get()


def mug(game):
    return game.prizes.get(retired=False)


def opened(client, game, then=""):
    """Opens the German page, and gives a function that saves it with the mug's name changed."""
    url = admin_url(game, "languages/de")
    values = {field.name: field.value() for field in client.get(url).context["form"]}
    name = f"prizes-{mug(game).pk}-name"
    return lambda typed, **more: client.post(url + then, values | {name: typed} | more).json()


def missing(client, game):
    return client.get(admin_url(game, "languages")).context["languages"][0]["counts"]["missing"]


def sheet(client, game, translations):
    text = client.get(admin_url(game, "download_texts")).getvalue().decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))
    for row in rows:
        row[TRANSLATION] = translations.get(row[ORIGINAL], row[TRANSLATION])
    return rows


def upload(client, game, rows):
    file = SimpleUploadedFile("texts", as_csv(rows))
    return client.post(admin_url(game, "import_texts"), {"file": file}, follow=True).text


def test_the_page_saves_a_prizes_text_at_once_and_it_is_no_longer_missing(game):
    client = member_of("Publisher")
    before, save = missing(client, game), opened(client, game)
    assert "at most 80 characters" in save("x" * 81)["mistakes"][0][1]
    game.prizes.filter(retired=False).update(quantity=9)
    assert "apply at once" in save("Tasse")["message"]
    assert (shown(mug(game), "de")["name"], mug(game).quantity) == ("Tasse", 9)
    assert missing(client, game) == before - 1
    opened(client, game)("")
    assert mug(game).translations == {"fr": {"name": "Bol"}}


def test_a_text_that_was_changed_on_the_prizes_form_meanwhile_is_replaced_only_on_request(game):
    save = opened(member_of("Publisher"), game)
    game.prizes.filter(retired=False).update(translations={"de": {"name": "Becher"}})
    assert "also changed “Mug: name”" in save("Tasse")["overtaken"]
    assert shown(mug(game), "de")["name"] == "Becher"
    save("Tasse", replacing="on")
    assert shown(mug(game), "de")["name"] == "Tasse"


def test_the_preview_shows_a_prizes_text_before_it_is_saved(game):
    preview = opened(member_of("Publisher"), game, "preview/?lang=de&scene=end_card")
    assert "Tasse" in preview("Tasse")["html"]
    assert "de" not in mug(game).translations


def test_an_editor_reads_prizes_texts_but_saves_only_the_others(game):
    client = member_of("Editor")
    assert "so you can only read them" in client.get(admin_url(game, "languages/de")).text
    save = opened(client, game)
    assert "needs the role Publisher" in save("Tasse")["mistakes"][0][1]
    save("", **{"scenes-end_card-headline": "Gut"})
    assert (headline(game).value, shown(mug(game), "de")["name"]) == ("Gut", "Mug")


def test_a_sheet_brings_prizes_texts_in_only_for_a_publisher(game):
    editor, publisher = member_of("Editor"), member_of("Publisher")
    rows = sheet(editor, game, {"Mug": "Tasse", "In blue.": "In\nBlau.", "Well done": "Gut"})
    states = {row[ORIGINAL]: row[STATE] for row in rows}
    assert (states["Mug"], "Old pen" in states) == ("Missing", False)
    assert "Prize texts were left out: 2 in German" in upload(editor, game, rows)
    assert (headline(game).value, "de" in mug(game).translations) == ("Gut", False)
    revision = Game.objects.get().revision
    assert "Prize texts imported: 2 in German" in upload(publisher, game, rows)
    assert mug(game).translations["de"] == {"name": "Tasse", "text": "In Blau."}
    assert Game.objects.get().revision == revision
    assert "holds nothing new" in upload(publisher, game, rows)


def test_a_sheet_with_one_wrong_row_changes_no_prize(game):
    client = member_of("Publisher")
    rows = sheet(client, game, {"Mug": "Tasse", "In blue.": "In Blau."})
    game.prizes.filter(retired=False).update(text="In red.")
    assert "The original has changed to “In red.”" in upload(client, game, rows)
    assert "de" not in mug(game).translations
