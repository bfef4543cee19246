"""The Leads tab, and finding a person.

An email is always posted, to keep it out of logs. The answer redirects to an address that names
the leads by number, so that Back and Reload work.
"""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.debug import sensitive_post_parameters

from builder.admin_kit.permissions import may, user_of
from builder.games.models import Game
from builder.leads.downloads import download
from builder.leads.erasing import ERASE, erase_person
from builder.leads.finding import NEWEST_FIRST, leads_of, search_leads, whole_email
from builder.tabs.numbers import numbers_in
from builder.tabs.page import show
from builder.tabs.routes import GET, POST, route
from player.models.lead import MAX_EMAIL, Lead
from player.plays.edition import live_variants
from player.text import BadText, clean_line

PAGE = 50
VIEW = "player.view_lead"
SEARCH = "lead_search"  # in the session, only until the results are first shown


@sensitive_post_parameters("email")
def leads(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method == "POST":
        return _search(request, game)
    # Paged by key alone, so that the rows before a deep page are skipped within the index.
    keys = game.leads.order_by(*NEWEST_FIRST).values_list("pk", flat=True)
    page = Paginator(keys, PAGE).get_page(request.GET.get("p"))
    is_search = "found" in request.GET
    shown = Lead.objects.filter(
        pk__in=numbers_in(request, "found", PAGE) if is_search else list(page)
    )
    own = [lead for lead in shown if lead.campaign_id == game.pk]
    return show(
        request,
        "tabs/leads.html",
        game,
        page=page,
        leads=sorted(own, key=lambda lead: (lead.created_at, lead.pk), reverse=True),
        is_search=is_search,
        search=request.session.pop(SEARCH, ""),
        most=PAGE,
        form_is_live=any(each["lead_form"] != "none" for each in live_variants(game)),
    )


def _search(request: HttpRequest, game: Game) -> HttpResponse:
    if not (search := _typed(request)):
        return redirect(request.path)
    request.session[SEARCH] = search
    keys = search_leads(game, search, PAGE).values_list("pk", flat=True)
    return redirect(f"{request.path}?found={'-'.join(map(str, keys))}")


@sensitive_post_parameters("email")
def person(request: HttpRequest) -> HttpResponse:
    user, email, error = user_of(request), _typed(request), ""
    games, found = Game.objects.reachable_by(user, VIEW), Lead.objects.none()
    if request.method == "POST":
        try:
            if lead := leads_of(whole_email(email, user), games).first():
                return redirect(f"{request.path}?lead={lead.pk}")
        except BadText as refusal:
            error = str(refusal)
    elif lead := Lead.objects.filter(
        pk__in=numbers_in(request, "lead", PAGE), campaign__in=games
    ).first():
        email, found = lead.readable_email, leads_of(lead.email, games)
    shown = found.select_related("campaign", "play__code")
    answer = show(
        request,
        "tabs/person.html",
        None,
        title="Find a person",
        opts=None,
        email=email,
        error=error,
        count=found.count(),
        may_erase=may(request, ERASE),
        erasable=found.filter(campaign__in=Game.objects.reachable_by(user, ERASE)).count(),
        is_gone=(is_gone := "lead" in request.GET and not email),
        leads=shown.prefetch_related("play__awards__prize").order_by(*NEWEST_FIRST)[:PAGE],
    )
    answer.status_code = 404 if is_gone else 200
    return answer


@sensitive_post_parameters("email")
def erase(request: HttpRequest) -> HttpResponse:
    try:
        email = whole_email(_typed(request), user_of(request))
    except BadText as refusal:
        messages.error(request, f"Nothing to erase. {refusal}")
        return redirect("admin:games_game_person")
    count = erase_person(email, user_of(request))
    erased = f"{count:,} lead{pluralize(count, ' is,s are')} erased."
    rest = "The address is gone from links’ tags, the webhooks’ log and mail."
    messages.success(request, f"{erased if count else 'No lead has that email.'} {rest}")
    return redirect("admin:games_game_person")


def _typed(request: HttpRequest) -> str:
    return clean_line(request.POST.get("email", "")[: MAX_EMAIL * 2])


ROUTES = [
    route("leads", leads, GET + POST, VIEW),
    route("download_leads", download, GET, VIEW),
    route("person", person, GET + POST, VIEW, of_game=False),
    route("erase_person", erase, POST, VIEW, ERASE, of_game=False),
]
