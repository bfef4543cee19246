"""The list of endpoints: its columns, search and filters."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from unfold.decorators import display

from builder.admin_kit.searching import MAX_SEARCH
from builder.webhooks import reach
from builder.webhooks.admin import filters
from builder.webhooks.admin.base import WebhooksAdmin
from builder.webhooks.models import EVENT_TYPES, Endpoint
from player.text import fold

COLOURS = {"Enabled": "success", "Paused": "warning", "Failing": "warning", "Disabled": "danger"}


class EndpointList(WebhooksAdmin):
    seeing = reach.SEE
    reachable = staticmethod(reach.endpoints)
    list_display = ["address", "game", "destination", "events", "status", "log"]
    list_filter = [filters.EndpointStatus, filters.EndpointsOfGame]
    list_per_page = 25
    list_select_related = ["game"]
    search_fields = ["game__name"]
    search_help_text = "Find a game or an address"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Endpoint]:
        logged = reach.games(request, reach.SEE_LOG).filter(pk=OuterRef("game"))
        endpoints: QuerySet[Endpoint] = super().get_queryset(request)
        return endpoints.annotate(shows_log=Exists(logged))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Endpoint], search_term: str
    ) -> tuple[QuerySet[Endpoint], bool]:
        """Searches only what the list shows, so that a chat's address cannot be guessed at."""
        terms = [term.strip("\"'") for term in fold(search_term[:MAX_SEARCH]).split()]
        if not terms:
            return queryset, False
        found = []
        for pk, game, url, format in queryset.values_list("pk", "game__name", "url", "format"):
            shown = Endpoint(url=url, format=format)
            text = fold(f"{game} {shown} {shown.masked_url} {self.destination(shown)}")
            if all(term in text for term in terms):
                found.append(pk)
        return queryset.filter(pk__in=found), False

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return super().get_actions(request) if self.may_on_every_row(request, reach.DELETE) else {}

    def address(self, endpoint: Endpoint) -> str:
        return Truncator(str(endpoint)).chars(60)

    @admin.display(description="Sends to")
    def destination(self, endpoint: Endpoint) -> str:
        return endpoint.get_format_display()

    def events(self, endpoint: Endpoint) -> str:
        return ", ".join(EVENT_TYPES[each] for each in endpoint.event_types) or "All"

    @display(label=COLOURS)
    def status(self, endpoint: Endpoint) -> str:
        if not endpoint.enabled:
            return "Disabled"
        if endpoint.is_paused:
            return "Paused"
        return "Failing" if endpoint.failing_since else "Enabled"

    @admin.display(description="Deliveries")
    def log(self, endpoint: Any) -> str:
        if not endpoint.shows_log:
            return ""
        return format_html(
            '<span class="pp"><a href="{}?endpoint__id__exact={}">See what was sent</a></span>',
            reverse("admin:webhooks_delivery_changelist"),
            endpoint.pk,
        )
