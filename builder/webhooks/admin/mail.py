"""Shows the log of mail, with its buttons."""

from typing import Any, cast

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, path
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.timezone import localtime
from django.views.decorators.http import require_POST
from unfold.decorators import display

from builder.admin_kit.permissions import may, user_of
from builder.webhooks.admin.log import LogAdmin, last_result, verbatim
from builder.webhooks.mail import log
from builder.webhooks.models import Mail
from player.text.emails import clean_email
from player.text.lines import BadText

LOG = "admin:webhooks_mail_changelist"


@admin.register(Mail)
class MailAdmin(LogAdmin):
    list_display = ["title", "recipient", "status", "result", "when"]
    list_filter = ["state"]
    list_before_template = "webhooks/mail_server.html"  # type: ignore[assignment]
    change_form_outer_before_template = "webhooks/mail_panel.html"  # type: ignore[assignment]
    fields = ["recipient", "about", "status", "created_at", "next_attempt", "attempts_made", "text"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Mail]:
        return log.mail_for(user_of(request)).defer("content").prefetch_related("attempts")

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Allows only the filter. Django would let `?content__icontains=` spell out a secret."""
        return lookup == "state__exact"

    def get_urls(self) -> list[URLPattern]:
        test = self.admin_site.admin_view(require_POST(self.send_test))
        resend = self.admin_site.admin_view(require_POST(self.resend_one))
        return [
            path("test/", test, name="webhooks_mail_test"),
            path("<int:pk>/resend/", resend, name="webhooks_mail_resend"),
            *super().get_urls(),
        ]

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Mail:
        if mail := super().get_object(request, object_id, from_field):
            return cast(Mail, mail)
        raise Http404  # where Django would redirect to the home page

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        context: Any = {"title": "Mail", "sends_mail": settings.PAIRPLAY_SENDS_MAIL}
        return super().changelist_view(request, context)

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        allowed = log.mail_for(user_of(request), log.RESEND).filter(pk=context["original"].pk)
        context["offers_resend"] = log.resendable(allowed).exists()
        return super().render_change_form(request, context, *args, **kwargs)

    def has_view_permission(self, request: HttpRequest, obj: Mail | None = None) -> bool:
        return may(request, log.SEE)

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return may(request, log.RESEND)

    def send_test(self, request: HttpRequest) -> HttpResponse:
        if not user_of(request).is_superuser:
            raise PermissionDenied("Only an administrator can send a test mail.")
        typed = request.POST.get("address", "")
        try:
            address = clean_email(typed)
        except BadText as error:
            messages.error(request, f"“{Truncator(typed).chars(80)}” was not mailed. {error}")
        else:
            if log.queue_test(address):
                messages.success(request, "The test is on its way. Reload to see how it went.")
        return redirect(LOG)

    def resend_one(self, request: HttpRequest, pk: int) -> HttpResponse:
        get_object_or_404(self.get_queryset(request), pk=pk)
        if not log.mail_for(user_of(request), log.RESEND).filter(pk=pk).exists():
            raise PermissionDenied("Only a publisher can resend mail.")
        self.resend(request, Mail.objects.filter(pk=pk))
        return redirect("admin:webhooks_mail_change", pk)

    @admin.action(description="Resend the selected mail", permissions=["resend"])
    def resend(self, request: HttpRequest, mails: QuerySet[Mail]) -> None:
        allowed = log.mail_for(user_of(request), log.RESEND)
        if count := log.resend(allowed.filter(pk__in=mails.values("pk"))):
            messages.success(request, f"{count:,} mail{pluralize(count)} will be sent again.")
        else:
            messages.info(request, "Nothing to resend: it is expired, not kept or being sent now.")

    @admin.display(description="Subject")
    def title(self, mail: Mail) -> str:
        return Truncator(mail.subject).chars(50) or "No subject"

    def about(self, mail: Mail) -> str:
        return mail.game.name if mail.game else str(mail.workspace or "Pairplay itself")

    @display(label={"Sent": "success", "Retrying": "warning", "Failed": "danger"})
    def status(self, mail: Mail) -> str:
        dropped = "Expired" if mail.expires_at else "Withdrawn"
        # A server that takes a mail has not yet delivered it.
        words: dict[str, str] = {Mail.State.DELIVERED: "Sent", Mail.State.CANCELLED: dropped}
        return words.get(mail.state) or mail.get_state_display()

    def result(self, mail: Mail) -> str:
        if mail.state == Mail.State.CANCELLED:
            return "It could not be sent in time" if mail.expires_at else "It no longer applies"
        return last_result(mail)

    def next_attempt(self, mail: Mail) -> str:
        if mail.due_at is None or mail.due_at == mail.expires_at:
            return "No more are planned"
        return date_format(localtime(mail.due_at), "DATETIME_FORMAT")

    def text(self, mail: Mail) -> str:
        if mail.secret:
            return "Not shown, because it holds a private link or code."
        if mail.content is None:
            why = "has expired" if mail.expires_at else "was withdrawn"
            return f"Not kept, because the mail {why}."
        return verbatim(mail.content["body"])
