"""Keeps secrets and personal data out of the log, and an outage from flooding it."""

import logging
import re

from player.guards.outages import Outage, note, outage_of

HIDDEN = "[hidden]"
# Each pattern's first group is kept. Repeats are bounded, since visitors choose some of the text.
PRIVATE = [
    re.compile(pattern)
    for pattern in (
        # Links that are themselves the key
        r"(/preview/|/kiosk/(?=[\w-]{20})|/reports/(?=stop/|[\w-]{24})|/admin/reset/|/admin/join/)[\w/-]+",
        r"(://)[^\s/]{1,500}(?=@)",  # a URL's user and password
        r"(/[\w.-]{0,100}\?)[^\s'\"]+",  # a query
        r"(whsec_|\bBearer |\bToken )[\w+/=.-]{16,}",
        r"(\b(?:DETAIL|CONTEXT):  ).*",  # PostgreSQL quotes the row
        r"()[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
        r"(\bip=)\S+",  # gunicorn names who sent a malformed request
    )
]


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)  # with its traceback
        for pattern in PRIVATE:
            text = pattern.sub(rf"\1{HIDDEN}", text)
        return text


class Sparing(logging.Filter):
    """Turns the tracebacks of a full disk or a held lock into one line a minute."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if outage_of(error) in (None, Outage.DOWN):
            return getattr(record, "status_code", 0) != 507  # whose cause has its own line
        note(error)
        return False
