from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.timezone import localtime
from unfold.admin import ModelAdmin
from unfold.decorators import display

from builder.webhooks.models import Delivery, Endpoint


class WebhooksAdmin(ModelAdmin):
    class Media:
        css = {"all": ["webhooks/admin.css"]}
        js = ["webhooks/copy-secret.js"]


@admin.register(Endpoint)
class EndpointAdmin(WebhooksAdmin):
    list_display = ["address", "game", "status", "log"]
    list_filter = ["game", "enabled"]
    list_select_related = ["game"]
    search_fields = ["url", "game__name"]

    def get_fields(self, request: HttpRequest, obj: Endpoint | None = None) -> list[Any]:
        fields = ["game", "url", "enabled"]
        if obj is None:
            return fields
        if obj.disabled_reason:
            fields.append("why_disabled")
        if self.has_change_permission(request, obj):
            fields.append("signing_secret")
        return [*fields, "log"]

    def get_readonly_fields(self, request: HttpRequest, obj: Endpoint | None = None) -> list[str]:
        return ["game", "why_disabled", "signing_secret", "log"] if obj else []

    def response_add(
        self, request: HttpRequest, obj: Endpoint, post_url_continue: str | None = None
    ) -> HttpResponse:
        if "_save" not in request.POST or not self.has_change_permission(request, obj):
            return super().response_add(request, obj, post_url_continue)
        self.message_user(request, "The endpoint is ready. Copy its secret to your server.")
        return redirect("admin:webhooks_endpoint_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        """Counts the deliveries, where Django would list every one."""
        counts = {
            "endpoints": len(objs),
            "deliveries": Delivery.objects.filter(endpoint__in=objs).count(),
        }
        return [str(endpoint) for endpoint in objs], counts, set(), []

    @admin.display(ordering="url")
    def address(self, endpoint: Endpoint) -> str:
        return Truncator(endpoint.url).chars(70)

    @display(label={"Enabled": "success", "Disabled": "danger"})
    def status(self, endpoint: Endpoint) -> str:
        return "Enabled" if endpoint.enabled else "Disabled"

    def why_disabled(self, endpoint: Endpoint) -> str:
        return f"{endpoint.disabled_reason} Correct the address, then enable it again."

    def signing_secret(self, endpoint: Endpoint) -> str:
        return _render("secret", secret=endpoint.secret)

    @admin.display(description="Deliveries")
    def log(self, endpoint: Endpoint) -> str:
        return format_html(
            '<a class="webhooks-link" href="{}?endpoint__id__exact={}">See what was sent</a>',
            reverse("admin:webhooks_delivery_changelist"),
            endpoint.pk,
        )


@admin.register(Delivery)
class DeliveryAdmin(WebhooksAdmin):
    list_display = ["event", "game", "address", "status", "result", "when"]
    list_filter = ["state", "type", "endpoint__game", "endpoint"]
    list_per_page = 50
    fields = [
        "game",
        "endpoint",
        "status",
        "created_at",
        "next_attempt",
        "attempts_made",
        "webhook_id",
        "content",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        deliveries: QuerySet[Delivery] = super().get_queryset(request)
        return deliveries.select_related("endpoint__game").prefetch_related("attempts")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Delivery | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Delivery | None = None) -> bool:
        """Never from the log. Django also asks when a game is deleted, which takes its log."""
        view = request.resolver_match.view_name if request.resolver_match else ""
        return view.startswith("admin:games_game_")

    def event(self, delivery: Delivery) -> str:
        trigger = delivery.data.get("trigger")
        return f"{delivery}: {trigger}" if trigger else str(delivery)

    def game(self, delivery: Delivery) -> str:
        return delivery.endpoint.game.name

    @admin.display(description="Endpoint")
    def address(self, delivery: Delivery) -> str:
        return Truncator(str(delivery.endpoint)).chars(32)

    @display(label={"Delivered": "success", "Retrying": "warning", "Failed": "danger"})
    def status(self, delivery: Delivery) -> str:
        return delivery.get_state_display()

    def result(self, delivery: Delivery) -> str:
        if delivery.due_at and not delivery.endpoint.enabled:
            return "The endpoint is disabled"
        if not (attempts := delivery.attempts.all()):
            return "Not sent yet"
        return attempts[0].problem.partition(". ")[0].rstrip(".") or "Accepted"

    def when(self, delivery: Delivery) -> str:
        return date_format(localtime(delivery.created_at), "j\u00a0M,\u00a0H:i")

    def next_attempt(self, delivery: Delivery) -> str:
        if delivery.due_at is None:
            return "No more are planned"
        if not delivery.endpoint.enabled:
            return "When the endpoint is enabled"
        return date_format(localtime(delivery.due_at), "DATETIME_FORMAT")

    @admin.display(description="Attempts")
    def attempts_made(self, delivery: Delivery) -> str:
        return _render("attempts", attempts=delivery.attempts.all())

    def content(self, delivery: Delivery) -> str:
        return format_html('<pre class="webhooks-code">{}</pre>', delivery.body(indent=2))


def _render(name: str, **context: object) -> str:
    return render_to_string(f"webhooks/{name}.html", context)
