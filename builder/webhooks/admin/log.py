"""What the log of webhooks and the log of mail have in common."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.timezone import localtime
from unfold.admin import ModelAdmin

from builder.webhooks.admin.base import render_part
from builder.webhooks.models import Delivery, Mail


class LogAdmin(ModelAdmin):
    list_per_page = 50
    actions = ["resend"]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def when(self, row: Delivery | Mail) -> str:
        return date_format(localtime(row.created_at), "j\u00a0M,\u00a0H:i\u00a0T")

    @admin.display(description="Attempts")
    def attempts_made(self, row: Delivery | Mail) -> str:
        return render_part("attempts", attempts=row.attempts.all())


def last_result(row: Delivery | Mail) -> str:
    if not (attempts := row.attempts.all()):
        return "Not sent yet"
    return attempts[0].problem.partition(". ")[0].rstrip(".") or "Accepted"


def verbatim(text: str) -> str:
    return format_html('<div class="pp"><pre class="verbatim">{}</pre></div>', text)
