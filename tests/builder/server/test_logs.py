import logging

import pytest

from builder.server.logs import Discreet
from builder.tabs import shared_draft


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Forbidden (CSRF): /admin/reset/MQ/c3-PRIVATE/", "/admin/reset/"),
        ("Cannot connect to redis://:PRIVATE@redis:6379/0", "@redis:6379/0"),
        ("Error handling request /play/spring/?ref=PRIVATE", "/play/spring/"),
        ("duplicate key\nDETAIL:  Key (name)=(PRIVATE) already exists.", "duplicate key"),
        ("SMTPRecipientsRefused: {'PRIVATE@example.com': 550}", "550"),
        ("Invalid request from ip=PRIVATE: Invalid method", "Invalid method"),
        ("Bad secret whsec_PRIVATEPRIVATEPRIVATE=", "Bad secret"),
    ],
)
def test_a_line_keeps_its_sense_and_loses_its_secret(line, kept):
    written = Discreet().format(logging.makeLogRecord({"msg": line}))
    assert kept in written
    assert "PRIVATE" not in written


def test_a_crash_is_logged_without_the_preview_token(client, db, monkeypatch, caplog):
    token = "kept-from-the-log"
    monkeypatch.setattr(shared_draft, "render_notice", None)
    client.raise_request_exception = False
    assert client.get(f"/preview/{token}/").status_code == 500
    written = logging.getLogger().handlers[0].format(caplog.records[-1])
    assert "Internal Server Error: /preview/[hidden]" in written
    assert "Traceback" in written
    assert token not in written
