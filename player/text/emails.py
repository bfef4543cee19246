"""Cleans an email address, and says when two addresses are one."""

import re
import unicodedata
from contextlib import suppress

import idna
from email_validator import EmailNotValidError, validate_email

from player.text.lines import APOSTROPHES, DASHES, BadText, clean_line, narrowed

MAX_EMAIL = 254
MAX_PASTED = 1000
GMAIL = ("gmail.com", "googlemail.com")


def tidy_email(typed: str) -> str:
    """Undoes what keyboards and mail programs do to an address, and does not check it."""
    email = APOSTROPHES.sub("'", DASHES.sub("-", clean_line(narrowed(typed))))
    email = re.sub("[。｡]", ".", email)
    email = re.sub("([!-~])[ーｰ]", r"\1-", email)  # the hyphen's key on a Japanese keyboard
    email = re.sub(r"^[^<>@]*<([^<>]+)>[.,;]?$", r"\1", email)  # Ann <ann@example.com>
    email = re.sub(r"^mailto:", "", email, flags=re.IGNORECASE)
    return re.sub(" ?@ ?", "@", email).rstrip(" .,;").lstrip(" ")


def clean_email(typed: str) -> str:
    """Returns the address with its domain in its own script, or raises BadText."""
    if len(typed) > MAX_PASTED or len(email := tidy_email(typed)) > MAX_EMAIL:
        raise BadText(f"Use {MAX_EMAIL} characters at most.")
    try:
        # `test_environment` lets addresses at .test through, which people try their form with.
        validate_email(email, check_deliverability=False, test_environment=True)
        if "." not in email.rpartition("@")[2]:
            raise EmailNotValidError
    except EmailNotValidError:
        raise BadText("Enter an email address like name@example.com.") from None
    return readable_email(email)


def readable_email(email: str) -> str:
    """Spells a domain that a browser sent as xn--… the way it was typed."""
    local, at, domain = email.rpartition("@")
    if "xn--" in domain.lower():
        with suppress(UnicodeError):
            domain = idna.decode(domain.lower())
    return f"{local}{at}{domain}"


def email_key(email: str) -> str:
    """Gives an address one spelling, whatever its case and however its domain was written.

    Keys are stored, so a change to this needs a migration.
    """
    lower = unicodedata.normalize("NFC", readable_email(tidy_email(email[:MAX_PASTED])).lower())
    local, at, domain = lower.rpartition("@")
    with suppress(UnicodeError):
        domain = domain.encode("idna").decode()
    return f"{local}{at}{domain}"[:MAX_EMAIL]


def mailbox_of(email: str) -> str:
    """Names the inbox that an address reaches: plus-tags are ignored, and so are Gmail's dots."""
    local, at, domain = email_key(email).rpartition("@")
    local = local.partition("+")[0] or local
    if domain in GMAIL:
        local, domain = local.replace(".", ""), GMAIL[0]
    return f"{local}{at}{domain}"
