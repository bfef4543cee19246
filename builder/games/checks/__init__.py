"""Checks a game before it is published. An error blocks publishing, and a warning is advice."""

from builder.games.checks import (
    abilities,
    actions,
    content,
    cta,
    editions,
    endings,
    languages,
    layers,
    layout,
    mail_title,
    promotion,
    rewards,
    texts,
    weight,
)
from builder.games.checks.finding import Finding, Fix
from builder.games.drafts import Draft
from builder.games.freezing import frozen_editions, with_patches
from player.document import Document

__all__ = ["Finding", "Fix", "check", "checked"]


def check(draft: Draft) -> list[Finding]:
    """Lists everything that is wrong with a draft, errors first. The draft need not be saved."""
    return checked(draft)[1]


def checked(draft: Draft) -> tuple[Document, list[Finding]]:
    """Freezes a draft and checks it, in every variant and language."""
    frozen = frozen_editions(draft)
    own = _check_one(draft, frozen[0][1])
    findings = [*own, *editions.check(frozen, own, _check_one), *languages.check(draft)]
    findings += promotion.check_draft(draft, [doc for each, doc in frozen if not each.language])
    findings += mail_title.check(draft.game, frozen[0][1])
    if draft.game.language.lower() in map(str.lower, draft.translations):
        message = "The game has a translation into its own language. Remove it, or choose another."
        findings.append(Finding("error", "language", message))
    return with_patches(frozen), sorted(findings, key=lambda finding: finding.level != "error")


def _check_one(draft: Draft, document: Document) -> list[Finding]:
    return [
        *rewards.check(draft.game, document),
        *content.check(draft, document),
        *texts.check(draft, document),
        *cta.check(draft, document),
        *endings.check(document),
        *actions.check(draft, document),
        *abilities.check(document),
        *layout.check(document),
        *layers.check(draft, document),
        *weight.check(draft, document),
    ]
