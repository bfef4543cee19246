"""Downloads a game's texts for a translator, and imports the file that comes back."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse

from builder.admin_kit.permissions import may, user_of
from builder.admin_kit.spreadsheets import spreadsheet
from builder.games.drafts import Draft
from builder.games.models import Game
from builder.tabs.page import done, go, show
from builder.tabs.routes import GET, POST, route
from builder.translations import prize_texts
from builder.translations.sheets.receiving import Edits, import_sheet
from builder.translations.sheets.refusal import Refused
from builder.translations.sheets.sending import COLUMN_WIDTHS, rows_for
from builder.translations.texts import parted
from player.languages import name_of

LEFT_OUT = (
    "Prize texts were left out: {}. They would apply at once, so they need the role Publisher. "
    "Ask a publisher to import the same file."
)


def download(request: HttpRequest, game: Game) -> StreamingHttpResponse:
    draft = Draft.of(game)
    language = _chosen_language(request, draft)
    rows = rows_for(draft, [language] if language else sorted(draft.translations, key=name_of))
    name = f"texts-{language}" if language else "texts"
    return spreadsheet(request, game, name, [*COLUMN_WIDTHS], rows, [*COLUMN_WIDTHS.values()])


def upload(request: HttpRequest, game: Game) -> HttpResponse:
    language = _chosen_language(request, Draft.of(game))
    with_prizes = may(request, prize_texts.PERMISSION, game)
    try:
        if not (file := request.FILES.get("file")):
            raise Refused("Choose the file that the translator sent back.")
        edits = import_sheet(game, file.read(), user_of(request), language, with_prizes=with_prizes)
    except Refused as refusal:
        template = "tabs/translation_refusal.html"
        return show(request, template, game, problems=refusal.problems, language=language)
    of_draft = _counts({code: parted(texts)[0] for code, texts in edits.items()})
    of_prizes = _counts({code: parted(texts)[1] for code, texts in edits.items()})
    if of_prizes and not with_prizes:
        messages.warning(request, LEFT_OUT.format(of_prizes))
    said = [
        of_draft and f"Translations imported: {of_draft}. Visitors see them once you publish.",
        of_prizes and with_prizes and f"Prize texts imported: {of_prizes}. They apply at once.",
        not edits and "The file’s Translation column holds nothing new, so nothing was changed.",
    ]
    summary = " ".join(each for each in said if each)
    return done(request, game, summary, "languages") if summary else go(game, "languages")


def _chosen_language(request: HttpRequest, draft: Draft) -> str:
    """Gives nothing for all languages."""
    language = request.GET.get("language", "")
    if language and language not in draft.translations:
        raise Http404
    return language


def _counts(edits: Edits) -> str:
    return ", ".join(f"{len(texts):,} in {name_of(code)}" for code, texts in edits.items() if texts)


ROUTES = [
    route("download_texts", download, GET, "games.view_game"),
    route("import_texts", upload, POST, "games.change_game"),
]
