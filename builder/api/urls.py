from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerView
from rest_framework.routers import SimpleRouter

from builder.api import (
    codes,
    draws,
    erasures,
    errors,
    exports,
    games,
    kiosk_links,
    leads,
    members,
    plays,
    prizes,
    refusals,
    releases,
    report_links,
    uploads,
    webhooks,
    winners,
    workspaces,
)

router = SimpleRouter(use_regex_path=False)
router.register("workspaces", workspaces.Workspaces, "workspace")
router.register("workspaces/<slug:slug>/members", members.Members, "member")
router.register("games", games.Games, "game")
router.register("games/<slug:slug>/releases", releases.Releases, "release")
router.register("games/<slug:slug>/plays", plays.Plays, "play")
router.register("games/<slug:slug>/leads", leads.Leads, "lead")
router.register("games/<slug:slug>/codes", codes.Codes, "code")
router.register("games/<slug:slug>/code-refusals", refusals.CodeRefusals, "code-refusal")
router.register("games/<slug:slug>/prize-refusals", refusals.PrizeRefusals, "prize-refusal")
router.register("games/<slug:slug>/prizes", prizes.Prizes, "prize")
router.register("games/<slug:slug>/winners", winners.Winners, "winner")
router.register("games/<slug:slug>/exports", exports.Exports, "export")
router.register("games/<slug:slug>/draws", draws.Draws, "draw")
router.register("games/<slug:slug>/draws/<int:draw>/places", draws.Places, "place")
router.register("erasures", erasures.Erasures, "erasure")
router.register("uploads", uploads.Uploads, "upload")
router.register("webhooks", webhooks.Endpoints, "endpoint")
router.register("deliveries", webhooks.Deliveries, "delivery")
report_link = report_links.ReportLinks.as_view({"post": "create", "delete": "destroy"})
kiosk_link = kiosk_links.KioskLinks.as_view({"post": "create", "delete": "destroy"})

app_name = "api"
urlpatterns = [
    path("v1/games/<slug:slug>/report-link/", report_link, name="report-link"),
    path("v1/games/<slug:slug>/kiosk-link/", kiosk_link, name="kiosk-link"),
    path("v1/", include(router.urls)),
    re_path("^v1/", errors.no_such_route),  # also for a missing slash: a redirect would drop a POST
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(url_name="api:schema"), name="docs"),
]
