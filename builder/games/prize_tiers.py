"""What a marketer decides about a prize. Unlike its codes, moments and awards, it is copied."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from builder.assets.models import Picture
from player.models import Campaign, Prize
from player.models.prize import MAX_MOMENTS
from player.rewards.stock import locked_stock

MAX_PRIZES = 50
TOO_MANY = f"A game can have {MAX_PRIZES} prizes at most."
MAX_SCORE = 10**9
PICTURE_SIDE = 640  # pixels
TERMS = [
    "name",
    "text",
    "picture",
    "translations",
    "award",
    "quantity",
    "min_score",
    "from_hour",
    "to_hour",
    "has_codes",
]
Terms = dict[str, Any]


def prizes_of(game: Campaign) -> list[Prize]:
    """Lists a game's prizes in order. A game that has none costs no query."""
    return list(game.prizes.all()) if game.has_prizes else []


def terms_of(prize: Prize) -> Terms:
    return {name: deepcopy(getattr(prize, name)) for name in TERMS}


def copies_of(prizes: Iterable[Prize]) -> list[Prize]:
    """Copies the prizes that are still on offer, each with its whole stock."""
    return [Prize(key=prize.key, **terms_of(prize)) for prize in prizes if not prize.retired]


def stored_picture(picture: Picture | None) -> dict[str, Any] | None:
    """Gives the image that winners see, with the id of the upload that it came from."""
    return {**picture.image(PICTURE_SIDE), "upload": picture.pk} if picture else None


def upload_of(prize: Prize) -> str | None:
    upload: str | None = (prize.picture or {}).get("upload")
    return upload


def errors_in(prize: Prize) -> dict[str, str]:
    """Finds the terms that contradict each other, or what has been awarded."""
    errors = {}
    if prize.from_hour >= prize.to_hour:
        errors["to_hour"] = "The hours must end after they start, within one day."
    if prize.quantity < prize.awarded:
        errors["quantity"] = (
            f"The stock includes what has been won, so use {prize.awarded:,} or more."
        )
    elif prize.award == Prize.Way.MOMENTS and prize.quantity > MAX_MOMENTS:
        errors["quantity"] = f"Secret moments can give out {MAX_MOMENTS:,} at most. Use fewer."
    return errors


def takes_prizes(game: Campaign) -> bool:
    """Once a game has been published, an old file must not restock or take away its prizes."""
    return not (game.pk and game.releases.exists())


def take_in(game: Campaign, arrivals: list[Prize]) -> None:
    """Makes these the prizes of a game that takes them. Call it in a transaction.

    A prize that the game has already, by key or else by name, is updated and keeps its codes.
    One that is not among them is deleted, unless it has codes.
    """
    locked_stock(game)
    if not takes_prizes(game):
        return
    spare = {prize.key: prize for prize in Prize.objects.filter(campaign=game)}
    known = [spare.pop(arrival.key, None) for arrival in arrivals]
    for position, (arrival, prize) in enumerate(zip(arrivals, known, strict=True)):
        namesake = next((key for key, each in spare.items() if each.name == arrival.name), "")
        prize = prize or spare.pop(namesake, None) or Prize(campaign=game, key=arrival.key)
        terms = terms_of(arrival) | {"has_codes": arrival.has_codes or prize.unused_codes > 0}
        for name, value in (terms | {"position": position, "retired": False}).items():
            setattr(prize, name, value)
        prize.save()
    dropped = Prize.objects.filter(campaign=game, key__in=spare)
    dropped.filter(unused_codes=0).delete()
    dropped.update(position=len(arrivals))
