"""Answers with a page in the report's look, which runs no script but its Print button."""

import base64
import hashlib
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.template.loader import render_to_string

PRINT_SCRIPT = "document.getElementById('print').onclick=()=>print()"
PRINT_HASH = base64.b64encode(hashlib.sha256(PRINT_SCRIPT.encode()).digest()).decode()


def printable_page(template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    media = "'self'" if settings.MEDIA_URL.startswith("/") else settings.MEDIA_URL
    headers = {
        "Content-Security-Policy": (
            f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{PRINT_HASH}'; "
            f"img-src {media} data:; font-src {media}; form-action 'self'; base-uri 'none'"
        ),
        "Referrer-Policy": "no-referrer",
        "X-Robots-Tag": "noindex, nofollow, noarchive",
    }
    return HttpResponse(render_to_string(template, context), status=status, headers=headers)
