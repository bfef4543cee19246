"""The log of deliveries."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.timezone import localtime
from unfold.decorators import display

from builder.admin_kit.permissions import may
from builder.admin_kit.searching import MAX_SEARCH, keys_matching
from builder.webhooks import reach
from builder.webhooks.admin import buttons, filters
from builder.webhooks.admin.base import WebhooksAdmin
from builder.webhooks.admin.log import LogAdmin, last_result, verbatim
from builder.webhooks.formats.bodies import body
from builder.webhooks.models import Delivery, join_leads

RETRYING, TEST_FAILED = "Failed, will retry", "Test failed"
COLOURS = {"Delivered": "success", RETRYING: "warning", TEST_FAILED: "warning", "Failed": "danger"}


@admin.register(Delivery)
class DeliveryAdmin(LogAdmin, WebhooksAdmin):  # type: ignore[misc]
    seeing = reach.SEE_LOG
    reachable = staticmethod(reach.deliveries)
    list_display = ["event", "game", "address", "status", "result", "when"]
    list_filter = [
        filters.DeliveryStatus,
        filters.EventType,
        filters.DeliveriesOfGame,
        filters.DeliveriesOfEndpoint,
    ]
    search_fields = ["webhook_id__exact"]
    search_help_text = "Find a game or a webhook ID"
    change_form_outer_before_template = "webhooks/delivery_panel.html"  # type: ignore[assignment]
    fields = [
        "game",
        "address",
        "status",
        "created_at",
        "next_attempt",
        "attempts_made",
        "webhook_id",
        "content",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        deliveries = super().get_queryset(request)
        return deliveries.select_related("endpoint__game").prefetch_related("attempts")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Delivery], search_term: str
    ) -> tuple[QuerySet[Delivery], bool]:
        if not (search := search_term[:MAX_SEARCH].replace("\0", "").strip()):
            return queryset, False
        games = keys_matching(reach.games(request, self.seeing), ["name"], search.split())
        return queryset.filter(Q(webhook_id=search) | Q(endpoint__game__in=list(games))), False

    def get_urls(self) -> list[URLPattern]:
        return [self.button("resend", buttons.resend_one), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        endpoint = context["original"].endpoint
        context["may_resend"] = reach.may_at(request, reach.CHANGE, endpoint)
        context["sees_endpoint"] = reach.may_at(request, reach.SEE, endpoint)
        response: HttpResponse = super().render_change_form(request, context, *args, **kwargs)
        return response

    @admin.action(description="Resend the selected deliveries", permissions=["resend"])
    def resend(self, request: HttpRequest, deliveries: QuerySet[Delivery]) -> None:
        buttons.resend(request, deliveries)

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return self.may_on_every_row(request, reach.CHANGE)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return may(request, reach.SEE_LOG)

    def has_view_permission(self, request: HttpRequest, obj: Delivery | None = None) -> bool:
        return reach.may_at(request, reach.SEE_LOG, obj.endpoint if obj else None)

    def event(self, delivery: Delivery) -> str:
        if delivery.data.get("test"):
            return "Test event"
        trigger = delivery.data.get("trigger")
        return f"{delivery}: {trigger}" if trigger else str(delivery)

    def game(self, delivery: Delivery) -> str:
        return delivery.endpoint.game.name

    @admin.display(description="Endpoint")
    def address(self, delivery: Delivery) -> str:
        return Truncator(str(delivery.endpoint)).chars(32)

    @display(label=COLOURS)
    def status(self, delivery: Delivery) -> str:
        if delivery.state == Delivery.State.FAILED and delivery.data.get("test"):
            return TEST_FAILED
        is_retrying = delivery.state == Delivery.State.RETRYING
        return RETRYING if is_retrying else delivery.get_state_display()

    def result(self, delivery: Delivery) -> str:
        if delivery.erased:
            return "The lead was erased"
        if delivery.due_at and not delivery.endpoint.enabled:
            return "The endpoint is disabled"
        return last_result(delivery)

    def next_attempt(self, delivery: Delivery) -> str:
        if delivery.due_at is None:
            return "No more are planned"
        if not delivery.endpoint.enabled:
            return "When the endpoint is enabled"
        return date_format(localtime(delivery.due_at), "DATETIME_FORMAT")

    def content(self, delivery: Delivery) -> str:
        join_leads([delivery])
        return verbatim(body(delivery, indent=2))
