from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from builder.games.pages.sharing import shared_draft

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/uploads/", include("builder.assets.urls")),
    path("admin/", admin.site.urls),
    path("api/", include("builder.api.urls")),
    path("preview/<slug:token>/", shared_draft, name="shared-draft"),
    path("demo/", include("builder.demo.urls")),
    path("", include("player.urls")),
]
