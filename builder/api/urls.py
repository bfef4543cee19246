from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerView
from rest_framework.routers import SimpleRouter

from builder.api import errors, games, plays, releases, uploads, webhooks

router = SimpleRouter(use_regex_path=False)
router.register("games", games.Games, "game")
router.register("games/<slug:slug>/releases", releases.Releases, "release")
router.register("games/<slug:slug>/plays", plays.Plays, "play")
router.register("uploads", uploads.Uploads, "upload")
router.register("webhooks", webhooks.Endpoints, "endpoint")
router.register("deliveries", webhooks.Deliveries, "delivery")

app_name = "api"
urlpatterns = [
    path("v1/", include(router.urls)),
    path("v1/<path:rest>/", errors.no_such_route),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(url_name="api:schema"), name="docs"),
]
