"""Imports a game file, and asks first if that would change a live game at once."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from builder.admin_kit.permissions import may, user_of
from builder.assets import Refused
from builder.games.changes import changes, live_changes
from builder.games.drafts import Draft, Overtaken
from builder.games.files.assets_by_id import AssetsById
from builder.games.files.folders import MAX_TOTAL_BYTES, GameFolder
from builder.games.files.importing import note_on_prizes, read_draft
from builder.games.files.schema import GameSerializer
from builder.games.files.strict import sentences
from builder.games.freezing import freeze
from builder.games.models import Game
from builder.games.models.game import LIVE_SETTINGS
from builder.games.publishing import saved_since
from builder.tabs.editor.forms import Renderer
from builder.tabs.new_game import workspace_field
from builder.tabs.numbers import number_in
from builder.tabs.page import done, go, show

IMPORTED = "Imported as a draft."
NOTHING_TO_REPLACE = " None of your games had its address, so it is a new game."
GONE = "This {kind} is no longer stored. Import the file again."


class ImportForm(forms.Form):
    default_renderer = Renderer()
    file = forms.FileField(
        label="Game file",
        widget=forms.FileInput({"accept": ".zip"}),
        help_text=f"A zip with game.json in it, of up to {MAX_TOTAL_BYTES // 10**6} MB.",
    )
    replace = forms.BooleanField(
        label="Replace the draft of the game that has the same address",
        required=False,
        help_text="Off: it comes in as a new game.",
    )


def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    form.fields["workspace"] = workspace_field(request)
    if not may(request, "games.change_game"):
        del form.fields["replace"]
    if form.is_valid():
        try:
            folder = GameFolder.zipped(form.cleaned_data["file"])
            replaces = form.cleaned_data.get("replace", False)
            draft = read_draft(folder, user_of(request), replaces, form.cleaned_data["workspace"])
            if left_out := note_on_prizes(draft):
                messages.warning(request, left_out)
            if draft.game.live_release_id:
                stored = Game.objects.whole().get(pk=draft.game.pk)
                if live_changes(stored, draft.game):
                    return _ask(request, stored, draft, _packed(draft))
            note = NOTHING_TO_REPLACE if replaces and not draft.game.pk else ""
            return done(request, draft.save(user_of(request)), IMPORTED + note)
        except (Refused, Overtaken) as refusal:
            form.add_error("file", forms.ValidationError(str(refusal).splitlines()))
    return show(request, "tabs/import.html", None, title="Import a game", form=form)


def replace(request: HttpRequest, game: Game) -> HttpResponse:
    """Takes the answer. The file's game travels in the form, so nothing waits on the server."""
    packed = request.POST.get("file", "")
    try:
        data = signing.loads(packed, salt=_salt(game))
    except signing.BadSignature:
        raise BadRequest from None
    kept = {name: value for name, value in data.items() if name not in LIVE_SETTINGS}
    chosen = data if "with_live" in request.POST else kept | {"name": game.name}
    try:
        draft = _read(request, game, chosen)
        if number_in(request, "revision") == game.revision:
            applied = " The file’s settings apply now." * bool(live_changes(game, draft.game))
            return done(request, draft.save(user_of(request)), IMPORTED + applied)
        if not (live_changes(game, draft.game) or changes(freeze(Draft.of(game)), freeze(draft))):
            messages.info(request, "The draft matches the file already.")
            return go(game)
        messages.error(request, f"Not replaced. {saved_since(game)} Check this list again.")
        return _ask(request, game, _read(request, game, data), packed)
    except (Refused, Overtaken) as refusal:
        messages.error(request, f"Not replaced. {refusal}")
        return go(game)


def _ask(request: HttpRequest, game: Game, draft: Draft, packed: str) -> HttpResponse:
    was_closed, is_closed = game.closed_scene(), draft.game.closed_scene()
    return show(
        request,
        "tabs/replace.html",
        game,
        file=packed,
        at_once=live_changes(game, draft.game),
        differences=changes(freeze(Draft.of(game)), freeze(draft), draft),
        closes=not was_closed and is_closed,
        opens=was_closed and not is_closed,
    )


@transaction.atomic
def _packed(draft: Draft) -> str:
    """Writes the draft as the API would. Only a saved game can be written, so it undoes a save."""
    data = GameSerializer(draft.save(), context={"assets": AssetsById()}).data
    transaction.set_rollback(True)
    return signing.dumps(data, salt=_salt(draft.game), compress=True)


def _read(request: HttpRequest, game: Game, data: dict[str, Any]) -> Draft:
    context = {"assets": AssetsById(GONE, [game.workspace_id]), "user": user_of(request)}
    own_copy = Game.objects.whole().get(pk=game.pk)  # which the serializer changes
    own_copy.revision = game.revision
    serializer = GameSerializer(own_copy, data=data, context=context)
    if not serializer.is_valid():
        raise Refused(" ".join(sentences(serializer.errors)))
    draft: Draft = serializer.validated_data
    return draft


def _salt(game: Game) -> str:
    return f"replace the draft of {game.pk}"
