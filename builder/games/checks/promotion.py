"""Checks that a promotion's prizes and entry limits have the form, mail and dates that they need.

These are live state, so a change can break a game with no publishing. The same checks therefore
also run against the live release.
"""

from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.utils import timezone

from builder.games.checks import prizes as tiers
from builder.games.checks.finding import Finding, Fix
from builder.games.drafts import Draft
from builder.games.prize_tiers import prizes_of, takes_prizes
from player.document import Document
from player.models import Campaign, Prize, Release
from player.plays.edition import live_variants
from player.prizes.moments import windows

MAILING = {"verify_email": "Confirming addresses", "mail_prizes": "Mailing winners"}
TURN_ON = "On the Edit tab, open “Lead form”, choose when to ask for an email, and publish."


def check_draft(draft: Draft, variants: list[Document]) -> list[Finding]:
    game = draft.game
    prizes = draft.prizes if draft.prizes is not None and takes_prizes(game) else prizes_of(game)
    findings = [*check(game, prizes, variants), *tiers.untranslated(prizes, draft.translations)]
    needs = _needs_of_a_form(game, prizes)
    if needs and not _lacks_form(variants) and _lacks_form(live_variants(game)):
        message = f"The live game has no lead form for {needs} yet. Publish, or nobody can enter."
        findings.append(Finding("warning", "lead_form", message))
    return findings


def check(game: Campaign, prizes: list[Prize], variants: list[Document]) -> list[Finding]:
    """Lists what is wrong with the promotion if these are the game's variants, errors first."""
    offered = [prize for prize in prizes if not prize.retired]
    findings = [*_form(game, offered, variants), *_mail(game), *_moments(game, offered)]
    findings += [*_entries(game, offered), *_keeping_leads(game, offered)]
    findings += [*_rounds(game, offered, variants), *tiers.check(offered, variants)]
    return sorted(findings, key=lambda finding: finding.level != "error")


def _needs_of_a_form(game: Campaign, prizes: list[Prize]) -> str:
    needs = {
        "the entry limits": game.entries_per_person or game.rounds_per_entry,
        "the draw": any(each.award == Prize.Way.DRAW and not each.retired for each in prizes),
        "confirming addresses": game.verify_email,
        "mailing winners": game.mail_prizes,
    }
    return " and ".join(name for name, is_used in needs.items() if is_used)


def _lacks_form(variants: list[Document]) -> bool:
    return any(each["lead_form"] == "none" for each in variants)


def _form(game: Campaign, prizes: list[Prize], variants: list[Document]) -> Iterator[Finding]:
    if not (needs := _needs_of_a_form(game, prizes)):
        return
    if _lacks_form(variants):
        where = " in one variant" * any(each["lead_form"] != "none" for each in variants)
        message = f"The lead form is off{where}, so there is no email for {needs}. {TURN_ON}"
        fix = None if where else Fix("Ask before play", {"lead_form": "before_play"})
        yield Finding("error", "lead_form", message, fix)
    elif any(each["lead_skippable"] for each in variants):
        message = f"Visitors who skip the form leave no email for {needs}, and may get nothing."
        fix = Fix("Don’t let them skip", {"lead_skippable": False})
        yield Finding("warning", "lead_skippable", message, fix)


def _mail(game: Campaign) -> Iterator[Finding]:
    for setting, name in MAILING.items():
        if getattr(game, setting) and not settings.PAIRPLAY_SENDS_MAIL:
            message = (
                f"{name} needs a mail server, and none is set up. "
                "Ask whoever runs Pairplay to set EMAIL_URL, or turn this off."
            )
            yield Finding("error", setting, message, Fix("Turn it off", {setting: False}))


def _entries(game: Campaign, prizes: list[Prize]) -> Iterator[Finding]:
    can_confirm = settings.PAIRPLAY_SENDS_MAIL and not game.verify_email
    if prizes and game.entries_per_person and can_confirm:
        message = "Addresses are not confirmed, so each made-up one gets entries of its own."
        yield Finding(
            "warning", "verify_email", message, Fix("Confirm them", {"verify_email": True})
        )


def _rounds(game: Campaign, prizes: list[Prize], variants: list[Document]) -> Iterator[Finding]:
    """Catches entries that end before the reward. Saved progress lets a later one reach it."""
    has_instant = any(each.award != Prize.Way.DRAW for each in prizes)
    rewarding = [each for each in variants if has_instant or each["reward_code"] != "none"]
    level = max(
        (each["reward_level"] for each in rewarding if not each["save_progress"]), default=1
    )
    if (rounds := game.rounds_per_entry) and rounds < level:
        message = (
            f"The reward is earned at level {level}, but an entry ends after {rounds} "
            f"round{pluralize(rounds)}, and each level is one. Allow at least {level} rounds."
        )
        fix = Fix(f"Allow {level}", {"rounds_per_entry": level})
        yield Finding("error", "rounds_per_entry", message, fix)


def _keeping_leads(game: Campaign, prizes: list[Prize]) -> Iterator[Finding]:
    """Warns if the first entries will be erased by the end, or by now where that is later."""
    awaits_draw = any(each.award == Prize.Way.DRAW and not each.awarded for each in prizes)
    if not (awaits_draw and game.keep_leads_for):
        return
    now = timezone.now()
    days = (max(game.ends_at or now, now) - _opening(game)).days
    if days >= game.keep_leads_for:
        message = (
            f"Leads are erased after {game.keep_leads_for:,} day{pluralize(game.keep_leads_for)}, "
            "so the first entries leave the draw before it is made. "
            f"Keep them for more than {days:,} day{pluralize(days)}, with time to draw and award."
        )
        yield Finding("warning", "keep_leads_for", message)


def _opening(game: Campaign) -> datetime:
    """Gives the time of the first possible entry, which needs both a release and the start."""
    first = Release.objects.filter(campaign_id=game.pk).order_by("number")
    published = first.values_list("published_at", flat=True).first() or timezone.now()
    return max(published, game.starts_at or published)


def _misses_the_schedule(prize: Prize, game: Campaign) -> bool:
    if not (game.starts_at and game.ends_at):
        return False
    hours = range(prize.from_hour, prize.to_hour)
    return not any(windows(game.starts_at, game.ends_at, ZoneInfo(game.time_zone), hours))


def _moments(game: Campaign, prizes: list[Prize]) -> Iterator[Finding]:
    if not (secret := [each for each in prizes if each.award == Prize.Way.MOMENTS]):
        return
    for prize in secret:
        if _misses_the_schedule(prize, game):
            message = f"The game is never open during the hours of “{prize}”. Change either."
            yield Finding("error", "ends_at", message)
    spread = f"“{secret[0]}” goes out at secret moments, which are spread over the schedule."
    if not game.ends_at:
        yield Finding("error", "ends_at", f"{spread} Give the game an end date on the Edit tab.")
    if not game.starts_at:
        message = f"{spread} With no start date, they begin as soon as the game is published."
        yield Finding("warning", "starts_at", message)
    if not game.entries_per_person:
        message = (
            "With no limit on entries, a script can play without pause and take every secret "
            "moment. Set “Entries for each person” on the Edit tab."
        )
        fix = Fix("Allow one each", {"entries_per_person": 1})
        yield Finding("warning", "entries_per_person", message, fix)
