"""The Languages tab, which lists a game's languages and adds and removes them."""

from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from builder.admin_kit.permissions import user_of
from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.translating import entries_of
from builder.tabs.languages.addresses import page_of
from builder.tabs.page import done, go, show
from builder.translations.languages import add_language, remove_language
from builder.translations.naming import language_called, language_choices
from builder.translations.texts import all_entries_by_language
from player.languages import name_of


def languages(request: HttpRequest, game: Game, **refused: Any) -> HttpResponse:
    draft = Draft.of(game)
    by_language = all_entries_by_language(draft, sorted(draft.translations, key=name_of))
    listed = [
        {
            "code": code,
            "name": name_of(code),
            "own_name": name_of(code, code),
            "counts": Counter(entry.status for entry in entries),
        }
        for code, entries in by_language.items()
    ]
    shown = {"own": name_of(game.language), "choices": language_choices(game.language)}
    return show(request, "tabs/languages/list.html", game, languages=listed, **shown, **refused)


def add(request: HttpRequest, game: Game) -> HttpResponse:
    typed = request.POST.get("name", "")
    try:
        language = language_called(typed)
        # A game file may have spelled its code in another case.
        spellings = {each.language.lower(): each.language for each in game.translations.all()}
        language = spellings.get(language.lower(), language)
        is_new = add_language(game, language, user_of(request))
    except ValidationError as error:
        return languages(request, game, typed=typed, refusal=" ".join(error.messages))
    if is_new:
        done(request, game, f"Added {name_of(language)}.")
    return redirect(page_of(game, language))


def remove(request: HttpRequest, game: Game, language: str) -> HttpResponse:
    draft = Draft.of(game)
    if language not in draft.translations:
        return go(game, "languages")
    name = name_of(language)
    if request.method == "POST":
        remove_language(game, language, user_of(request))
        return done(request, game, f"Removed {name}.", "languages")
    count = sum(bool(entry.value) for entry in entries_of(draft, language))
    return show(request, "tabs/languages/remove.html", game, name=name, count=count)
