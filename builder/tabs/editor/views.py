"""The editor's page. Its script saves by asking for JSON, and so never leaves the page to fail."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.timesince import timesince

from builder.accounts.refusals import require
from builder.admin_kit.permissions import user_of
from builder.games.changes import state_of
from builder.games.drafts import Overtaken
from builder.games.models import Game
from builder.tabs import releases
from builder.tabs.editor.editor import Editor, VariantGone
from builder.tabs.page import done, go, show
from builder.variants.editing.variants import next_key

PAGE = "tabs/editor/page.html"
SAVED = "Draft saved."
GONE = "That variant has been removed, or its test has ended."


def edit(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        return _edit(request, game)
    except VariantGone:
        if not request.accepts("text/html"):
            return JsonResponse({"refusal": f"Not saved. {GONE} Your work is still here to copy."})
        messages.error(request, GONE)
        return go(game, "variants")


def _edit(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        editor = Editor(game, user_of(request), variant=request.GET.get("variant", ""))
        return _show(request, game, editor)

    publish = "publish" in request.POST
    require(request, "games.change_game", game)
    if publish:
        require(request, "games.publish_game", game)
    editor = Editor(game, user_of(request), request.POST)
    if restored := request.POST.get("restore"):
        # The work keeps the revision that it began from, so a newer save still stops it.
        messages.success(request, "Your changes are back. Save to keep them.")
        return _show(request, game, editor, restored=restored)
    if not request.accepts("text/html"):
        return _save_in_place(request, game, editor)
    if editor.is_valid():
        try:
            game = editor.save(user_of(request))
        except Overtaken:
            game = Game.objects.whole().get(pk=game.pk)
            cure = "Open the game in another tab to see theirs, or save again to replace it."
            messages.error(request, f"{_overtaken(request, game)} {cure}")
            editor.revision = game.revision  # having been told, they may save over it
        else:
            return releases.publish(request, game) if publish else done(request, game, SAVED)
    else:
        messages.error(request, "Not saved yet. Correct the marked fields; the rest is kept here.")
    return _show(request, game, editor)


def _show(request: HttpRequest, game: Game, editor: Editor, restored: str = "") -> HttpResponse:
    context = {"editor": editor, "restored": restored, "next_variant": next_key(editor.stored)}
    return show(request, PAGE, game, **context)


def _save_in_place(request: HttpRequest, game: Game, editor: Editor) -> JsonResponse:
    if not editor.is_valid():
        of_lists = [
            (rows.prefix, message)
            for rows in (editor.items, editor.triggers)
            for message in rows.non_form_errors()
        ]
        return JsonResponse({"mistakes": editor.mistakes() + of_lists})
    try:
        game = editor.save(user_of(request))
    except Overtaken:
        game.refresh_from_db()
        return JsonResponse({"overtaken": _overtaken(request, game), "revision": game.revision})
    message = f"“{editor.variant}” saved." if editor.variant else SAVED
    return answer_saved(request, game, message, _tidied(editor))


def answer_saved(
    request: HttpRequest, game: Game, message: str, tidied: dict[str, str]
) -> JsonResponse:
    """Tells the page's script of a save, with the values that its inputs should now have."""
    done(request, game, message)
    return JsonResponse(
        {
            "revision": game.revision,
            "name": game.name,
            "state": state_of(game),
            "tidied": tidied,
            "message": " ".join(map(str, messages.get_messages(request))),
        }
    )


def _tidied(editor: Editor) -> dict[str, str]:
    """Gives each text that was stored otherwise than posted, such as a new trigger's id."""
    return {
        form.add_prefix(name): value
        for form in editor.forms()
        for name, value in form.cleaned_data.items()
        if isinstance(value, str) and value != form.data.get(form.add_prefix(name), value)
    }


def _overtaken(request: HttpRequest, game: Game) -> str:
    who = "you" if game.updated_by == request.user else game.updated_by or "someone"
    return (
        f"Not saved: {who} saved this game {timesince(game.updated_at)} ago, while you were "
        "editing. Your version is still here."
    )
