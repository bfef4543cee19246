"""What a preview shows of prizes and entries. It asks no server, so it spends nothing."""

from builder.games.drafts import Draft
from player.document import Document
from player.models import Prize
from player.page.promotion import Promotion, promotion_parts
from player.prizes.texts import shown

SAMPLE_CODE = "SAMPLE-CODE"
SAMPLE_REFERENCE = "SAMPLE"


def promotion_preview(
    draft: Draft, document: Document, scene: str | None
) -> tuple[list[str], dict[str, object]]:
    """Gives the parts and the config. The scene `limit` can be seen before a limit is set."""
    game = draft.game
    promotion = Promotion.of(game)
    parts, config = promotion_parts(document, promotion, keeps=False), promotion.config()
    if scene == "limit":
        parts.insert(0, "limit")
        if game.entries_period == "day":
            config.setdefault("entries_per_day", 1)
    if promotion.has_prizes:
        config["sample_prize"] = _sample_answer(draft, document["language"])
    return parts, config


def _sample_answer(draft: Draft, language: str) -> dict[str, object]:
    """Answers as `prize/` would for a winner of the first instant prize."""
    prizes = draft.prizes or list(Prize.objects.filter(campaign_id=draft.game.pk))
    instant = [prize for prize in prizes if prize.award != Prize.Way.DRAW]
    answer: dict[str, object] = {"in_draw": len(instant) < len(prizes)}
    if not instant:
        return answer
    return answer | {
        "prize": shown(instant[0], language),
        "code": SAMPLE_CODE if instant[0].has_codes else None,
        "reference": SAMPLE_REFERENCE,
    }
