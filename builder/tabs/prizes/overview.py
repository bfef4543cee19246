"""A game's Prizes tab."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse

from builder.games.checks import promotion
from builder.games.checks.prizes import untranslated
from builder.games.drafts import Draft
from builder.games.freezing import freeze
from builder.games.models import Game
from builder.games.prize_tiers import MAX_PRIZES
from builder.prizes.pace import paces_of
from builder.tabs.page import show
from player.document import Document
from player.plays.edition import live_variants
from player.releases.editions import edition, variant_ids


def overview(request: HttpRequest, game: Game) -> HttpResponse:
    paces = paces_of([game])[game.pk]
    prizes = [pace.prize for pace in paces]
    handed = game.awards.exclude(handed_over_at=None).values_list("prize").annotate(Count("pk"))
    handed_over = dict(handed)
    return show(
        request,
        "tabs/prizes/overview.html",
        game,
        prizes=prizes,
        tiers=[(pace, pace.prize, handed_over.get(pace.prize.pk, 0)) for pace in paces],
        is_full=len(prizes) >= MAX_PRIZES,
        won=sum(prize.awarded for prize in prizes),
        handed_over=sum(handed_over.values()),
        findings=[
            *promotion.check(game, prizes, live_variants(game) or _draft_variants(game)),
            *untranslated(prizes, [each.language for each in game.translations.all()]),
        ],
    )


def _draft_variants(game: Game) -> list[Document]:
    document = freeze(Draft.of(game))
    return [edition(document, variant) for variant in variant_ids(document)]
