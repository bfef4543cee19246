"""A game's Export tab."""

import json
from dataclasses import asdict
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse

from builder.admin_kit.attachments import attachment
from builder.exports import NotExportable
from builder.exports.ad_document import require_cta
from builder.exports.batches import MOST_FILES, Batch, Order, in_turn
from builder.exports.differences import left_out, network_warnings, warnings
from builder.exports.downloads import backup_warnings, download, targets
from builder.exports.editions import Edition, pick
from builder.exports.networks import NETWORKS, SIZES
from builder.exports.packages import release_of, summary, weight
from builder.games.changes import changes
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game
from builder.tabs.numbers import number_in
from builder.tabs.page import go, show
from builder.tabs.routes import GET, route
from player.languages import name_of
from player.page.promotion import Promotion
from player.releases.editions import languages_of, variants_of


def export(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        edition = _asked(request, game)
        require_cta(edition.document)
    except NotExportable as refusal:
        return show(request, "tabs/export.html", game, refusal=refusal)
    release, document = edition.release, edition.document
    return show(
        request,
        "tabs/export.html",
        game,
        release=release,
        differences=changes(release.document, freeze(Draft.of(game))),
        edition=edition,
        edition_query=urlencode({"language": edition.language, "variant": edition.variant}),
        languages=[(code, name_of(code, "en")) for code in languages_of(release.document)],
        variants=variants_of(release.document),
        most_files=MOST_FILES,
        left_out=left_out(document, Promotion.of(game)),
        warnings=warnings(document) + backup_warnings(edition),
        networks=[
            (key, network, weight(network.limit), network_warnings(document, network))
            for key, network in NETWORKS.items()
        ],
        sizes=[(size, size.replace("x", "×")) for size in SIZES],
        targets=list(targets()),
    )


def status(request: HttpRequest, game: Game) -> JsonResponse:
    """The page asks for one package at a time, to show progress."""
    try:
        edition = _asked(request, game)
        key, size = request.GET.get("network", ""), request.GET.get("size", "")
        made = summary(edition.release, key, size, edition)
    except NotExportable as refusal:
        return JsonResponse({"error": str(refusal)})
    return JsonResponse(made | {"weight": weight(made["bytes"] or 0)})


def package(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        edition = _asked(request, game)
        key, size = request.GET.get("network", ""), request.GET.get("size", "")
        made = download(edition.release, key, size, edition)
    except NotExportable as refusal:
        messages.error(request, str(refusal))
        return go(game, "export")
    return attachment(made.name, made.content, made.content_type)


def plan(request: HttpRequest, game: Game) -> JsonResponse:
    """Lists a batch's files. The browser fetches and zips them, so the server keeps no state."""
    lists = {name: ",".join(request.GET.getlist(name)) for name in Batch.LISTS}
    try:
        batch = Batch.of(pick(release_of(game)), lists)
    except NotExportable as refusal:
        return JsonResponse({"error": str(refusal)}, status=400)
    # Each address names its release, so that publishing meanwhile cannot mix two in one zip.
    address = reverse("admin:games_game_export_file", args=[game.pk])
    urls = [
        f"{address}?{urlencode({'release': batch.release.number, **asdict(order)})}"
        for order in batch.orders
    ]
    return JsonResponse({"name": batch.name, "urls": urls})


def file(request: HttpRequest, game: Game) -> HttpResponse:
    """Makes one file of a batch. A header gives its place in the zip, and any notes on it."""
    if not (release := game.releases.filter(number=number_in(request, "release") or 0).first()):
        return JsonResponse({"error": "That release is gone. Reload the page."}, status=404)
    asked = (request.GET.get(name, "") for name in ("network", "size", "language", "variant"))
    try:
        member = in_turn(release, Order(*asked))
    except NotExportable as refusal:
        return JsonResponse({"error": str(refusal)}, status=400)
    facts = json.dumps({"path": member.path, "notes": member.notes})
    return HttpResponse(
        member.content, "application/octet-stream", headers={"Pairplay-File": facts}
    )


def _asked(request: HttpRequest, game: Game) -> Edition:
    return pick(release_of(game), request.GET.get("language", ""), request.GET.get("variant", ""))


ROUTES = [
    route("export_plan", plan, GET, "games.view_game"),
    route("export_file", file, GET, "games.view_game"),
    route("export", export, GET, "games.view_game"),
    route("export_status", status, GET, "games.view_game"),
    route("export_package", package, GET, "games.view_game"),
]
