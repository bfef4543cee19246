"""Takes out of a line what a paste or a keyboard added, and leaves its spelling alone."""

import re
import unicodedata

# These show as a gap, so they part words as a space does. The last five are blank "letters".
GAPS = re.compile(
    r"[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
    r"\u115f\u1160\u2800\u3164\uffa0]+"
)
# Control characters, direction marks, hints for breaking lines and halves of surrogate pairs.
UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffc\ufffe\uffff]"
)
# Persian, Indic scripts and emoji spell with joiners. After ASCII or nothing, they spell nothing.
IDLE_JOINERS = re.compile(r"(^|[ -~])[\u200c\u200d]+")
FULL_WIDTH = re.compile(r"[\uff01-\uff5e]")
DASHES = re.compile(r"[\u2010-\u2015\u2212]")
APOSTROPHES = re.compile(r"[\u2018\u2019\u02bc]")


class BadText(ValueError):
    """Refuses what was typed, with a message for the person who typed it."""


def clean_line(typed: str) -> str:
    """Returns one trimmed line. It is empty if nothing in it would show."""
    spaced = GAPS.sub(" ", UNSEEN.sub("", typed))
    line = GAPS.sub(" ", IDLE_JOINERS.sub(r"\1", spaced)).strip(" ")
    return unicodedata.normalize("NFC", line) if any(map(_shows, line)) else ""


def clean_nickname(typed: str, limit: int) -> str:
    """Returns a nickname as it was spelt. Only an empty field, a guest's, gives an empty one."""
    if len(typed) > limit * 10 or len(name := clean_line(typed)) > limit:
        raise BadText(f"A nickname may have {limit} characters at most.")
    if typed and not name:
        raise BadText("A nickname needs a letter, a digit or a symbol that shows.")
    return name


def narrowed(text: str) -> str:
    """Turns full-width letters, digits and signs into ASCII."""
    return FULL_WIDTH.sub(lambda found: chr(ord(found[0]) - 0xFEE0), text)


def plain(typed: str) -> str:
    """Cleans a value that a program reads, such as a number: digits and signs become ASCII."""
    line = re.sub(r"\d", lambda found: str(int(found[0])), narrowed(clean_line(typed)))
    return DASHES.sub("-", line).replace("。", ".")


def fold(text: str) -> str:
    """Returns the form in which text is searched, whatever its case and width, in any script."""
    if text.isascii() and text.isprintable():  # most text is, and a search folds every row
        return " ".join(text.lower().split())
    line = APOSTROPHES.sub("'", clean_line(text))
    folded = unicodedata.normalize("NFKC", line).casefold()
    # Turkish pairs İ with i and I with ı, so all four are taken as one letter.
    folded = folded.replace("ı", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFC", re.sub(r"[\u200c\u200d\ufe0f]", "", folded))


def _shows(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind != "Cf"
