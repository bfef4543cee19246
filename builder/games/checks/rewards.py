"""Checks the settings of the lead form and the reward code."""

from collections.abc import Iterator

from builder.games.checks.finding import Finding, Fix
from builder.games.models import Game
from player.document import Document
from player.rules import last_level


def check(game: Game, document: Document) -> Iterator[Finding]:
    yield from _form(game)
    yield from _code(game)
    last = last_level(document)
    is_used = game.has_prizes or game.reward_code != "none" or game.lead_form == "before_reward"
    if is_used and game.reward_level > last:
        message = f"Nobody can win level {game.reward_level}: the last level is {last}."
        yield Finding("error", "reward_level", message, Fix(f"Use {last}", {"reward_level": last}))


def _form(game: Game) -> Iterator[Finding]:
    if game.lead_form == "none":
        return
    for setting, page in (("lead_terms_url", "terms"), ("lead_privacy_url", "privacy notice")):
        if not getattr(game, setting):
            message = (
                f"The lead form has no link to your {page}. Add one before you collect emails."
            )
            yield Finding("warning", setting, message)


def _code(game: Game) -> Iterator[Finding]:
    if game.reward_code == "none" and not game.has_prizes and "{code}" in game.cta_url:
        message = "The CTA link holds {code}, but there is no reward code. Add one, or remove it."
        yield Finding("warning", "cta_url", message)
    if game.reward_code == "shared" and not game.shared_code:
        yield Finding("error", "shared_code", "Type the code that winners get.")
    if game.reward_code != "unique":
        return
    if not (game.pk and game.codes.filter(issued_at=None, prize=None).exists()):
        message = "There are no unique codes to give. Add some on the Codes tab."
        yield Finding("warning", "reward_code", message)
    if game.one_code_per_email and game.lead_form == "none":
        message = "One code for each email needs the lead form, which is off."
        fix = Fix("Ask after the win", {"lead_form": "before_reward"})
        yield Finding("error", "one_code_per_email", message, fix)
    elif game.one_code_per_email and game.lead_skippable:
        message = "Visitors who skip the form get no code, because each code needs an email."
        fix = Fix("Don’t let them skip", {"lead_skippable": False})
        yield Finding("warning", "lead_skippable", message, fix)
