"""The page that a preview link opens, with no sign-in."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from builder.games.drafts import Draft
from builder.games.models import Game
from builder.games.overlays import edition_of
from builder.tabs.editor.preview import preview_page
from player.languages.defaults import EXPIRED_PREVIEW
from player.page import Page, render_notice
from player.releases.editions import ORIGINAL, WHOLE_WEIGHT
from player.views.choosing import BUILT_IN_OFFER, Offer
from player.views.edition_pages import edition_config, marked, switch_parts


@require_safe
@never_cache
def shared_draft(request: HttpRequest, token: str) -> HttpResponse:
    if game := Game.objects.whole().filter(preview_token=token).first():
        page = _as_a_visitor_gets_it(request, Draft.of(game))
    else:
        page = render_notice(*EXPIRED_PREVIEW, BUILT_IN_OFFER.choose(request).language)
    headers = {
        "Content-Security-Policy": page.policy,
        "Referrer-Policy": "no-referrer",
        "X-Robots-Tag": "noindex",
    }
    return HttpResponse(page.html, status=200 if game else 404, headers=headers)


def _as_a_visitor_gets_it(request: HttpRequest, draft: Draft) -> Page:
    weights = {variant.key: variant.weight for variant in draft.variants}
    if weights:
        weights = {ORIGINAL: WHOLE_WEIGHT - sum(weights.values())} | weights
    offer = Offer([draft.game.language, *sorted(draft.translations)], weights)
    choice = offer.choose(request)
    shown = edition_of(draft, choice.variant, choice.language)
    switch = switch_parts(shown.game.language_switch, offer)
    page = preview_page(shown, None, switch, **edition_config(offer, choice, switch))
    return marked(page, choice)
