"""Tiers go where their game goes. Their codes, awards and moments never do."""

import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest
import time_machine
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.utils import timezone

from builder.accounts.models import Workspace
from builder.assets.models import Picture
from builder.codes import stock_changes
from builder.games.files.exporting import export_game
from builder.games.files.folders import GameFolder
from builder.games.files.importing import import_game
from builder.games.models import Game
from builder.games.moving import move
from builder.games.prize_tiers import terms_of, upload_of
from builder.upkeep.unused import remove_unused_uploads, trash_unused_files
from tests.player.prizes.claims import claim, winner
from tests.staff import admin_url

MUG = {"name": "Mug", "award": "every_win", "quantity": 5, "picture": "teal.png"}
PEN = {
    "name": "Pen",
    "award": "every_win",
    "quantity": 9,
    "translations": {"de": {"name": "Stift"}},
}


def stock(game):
    return list(game.prizes.values_list("name", "quantity", "awarded", "unused_codes"))


def test_a_copy_and_a_file_carry_the_terms_alone(folder, publisher):
    game = folder.publish(prizes=[MUG, PEN])
    stock_changes.add(game, ["SECRET1", "SECRET2"], prize=game.prizes.first())
    claim(winner(game))
    publisher.post(admin_url(game, "duplicate"))
    copy, file = Game.objects.latest("pk"), export_game(game)
    assert b"SECRET" not in ZipFile(io.BytesIO(file)).read("game.json")
    terms = [terms_of(prize) for prize in game.prizes.all()]
    publisher.post(admin_url(game, "delete"), {"post": "yes"})
    for _ in range(2):
        imported = import_game(GameFolder.zipped(io.BytesIO(file)))
    for each in (copy, imported):
        assert [terms_of(prize) for prize in each.prizes.all()] == terms
        assert stock(each) == [("Mug", 5, 0, 0), ("Pen", 9, 0, 0)]
        assert each.has_prizes


def test_a_game_with_no_prizes_has_none_in_its_file(game):
    assert "prizes" not in json.loads(ZipFile(io.BytesIO(export_game(game))).read("game.json"))


def test_a_file_updates_prizes_only_until_the_game_is_published(folder):
    game = folder.draft(prizes=[MUG, PEN, PEN | {"name": "Cap"}])
    stock_changes.add(game, ["P1"], prize=game.prizes.get(name="Pen"))
    folder.draft()
    game = folder.publish(prizes=[MUG | {"quantity": 7}])
    claim(winner(game))
    call_command("import_game", folder.write(prizes=[MUG, MUG]), stdout=(said := io.StringIO()))
    assert "prizes are left out" in said.getvalue()
    assert stock(game) == [("Mug", 7, 1, 0), ("Pen", 9, 0, 1)]


def test_a_mistake_in_a_files_prize_is_located(folder):
    with pytest.raises(CommandError, match=r"prizes\.1\.to_hour: The hours must end after"):
        folder.draft(prizes=[MUG, PEN | {"from_hour": 20, "to_hour": 8}])
    assert not Game.objects.exists()


def test_a_picture_follows_a_move_and_outlasts_the_clean_up(folder, admin_user):
    game, there = folder.draft(prizes=[MUG]), Workspace.objects.create(slug="there", name="There")
    move(game, there, admin_user)
    with time_machine.travel(timezone.now() + timedelta(days=30)):
        remove_unused_uploads()
        trash_unused_files()
    prize = game.prizes.get()
    assert Picture.objects.held_by(there).filter(pk=upload_of(prize)).exists()
    assert default_storage.exists(prize.picture["file"])
