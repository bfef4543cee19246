"""The pages that open with no sign-in: the report, and the way to stop its mail."""

from datetime import date, timedelta
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from builder.reports import recipients
from builder.reports.brand import brand_of
from builder.reports.contents import contents_of, public_title
from builder.reports.models import Recipient, ReportLink
from builder.reports.printable import PRINT_SCRIPT, printable_page
from builder.reports.weeks import WEEK, query_of, this_week
from builder.results.period import FIRST, LAST, Period, today

KEPT_FOR = 300  # seconds
FRESH_A_MINUTE = 20  # for each link, since every other period is worked out anew


@require_safe
@never_cache
def report(request: HttpRequest, token: str) -> HttpResponse:
    """Looks the link up on every load, so that revoking it takes effect at once."""
    link = ReportLink.objects.select_related("game").filter(token=token).first()
    if not link:
        advice = "It may have been revoked. Ask whoever sent it for a new one."
        return _notice("This report link does not work", advice, 404)
    period = Period(request.GET)
    since, until = period.days() if period.is_valid() else (FIRST, LAST)
    if not (contents := _kept_contents(link, since, until)):
        answer = _notice("This report is busy", "Try again in a minute.", 429)
        answer["Retry-After"] = "60"
        return answer
    shortcuts = {
        "All time": "",
        "30 days": f"since={today(link.game) - timedelta(days=29)}",
        "This week": f"since={this_week(link.game)}",
        "Last week": query_of(this_week(link.game) - WEEK),
    }
    query = request.GET.urlencode()
    choosing = {"form": period, "shortcuts": shortcuts, "query": query, "script": PRINT_SCRIPT}
    return printable_page("reports/report.html", contents | choosing, 400 if period.errors else 200)


def _kept_contents(link: ReportLink, since: date, until: date) -> dict[str, Any] | None:
    """Gives None when the link has had too many periods worked out in this minute."""
    key = f"report:{link.game_id}:{link.pk}:{since}:{until}"
    contents: dict[str, Any] | None = cache.get(key)
    if contents is None:
        counter = f"reports-made:{link.pk}:{timezone.now():%H%M}"
        cache.add(counter, 0, 120)
        if cache.incr(counter) > FRESH_A_MINUTE:
            return None
        contents = contents_of(link.game, since, until)
        cache.set(key, contents, KEPT_FOR)
    return contents


@csrf_exempt  # a mail program's one-click POST has no cookie, and the token is the proof
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST changes anything, because mail scanners open every link."""
    recipient = Recipient.objects.select_related("game").filter(token=token).first()
    if not recipient:
        advice = "Its weekly mail has ended. If you still get one, use the link in the newest."
        return _notice("This link is no longer in use", advice, 404)
    if request.method == "POST":
        (recipients.resume if "resume" in request.POST else recipients.stop)(recipient)
        recipient.refresh_from_db(fields=["stopped_at"])
    title = public_title(recipient.game)
    brand = brand_of(recipient.game, title)
    context = {"title": title, "brand": brand, "is_stopped": bool(recipient.stopped_at)}
    return printable_page("reports/stop.html", context)


def _notice(title: str, advice: str, status: int) -> HttpResponse:
    return printable_page("reports/notice.html", {"title": title, "advice": advice}, status)
