from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from builder.accounts.joining import join
from builder.accounts.refusals import no_shortcut
from builder.demo.views import campaign_page
from builder.exports.link_picture import link_picture
from builder.tabs.shared_draft import shared_draft

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/uploads/", include("builder.assets.urls")),
    path("admin/r/<path:rest>", no_shortcut),
    path("admin/join/<slug:token>/", join, name="join"),
    path("admin/workspaces/", include("builder.tabs.workspace.urls")),
    path("admin/", admin.site.urls),
    path("api/", include("builder.api.urls")),
    path("preview/<slug:token>/", shared_draft, name="shared-draft"),
    path("play/<slug:slug>/<int:width>.jpg", link_picture),
    path("reports/", include("builder.reports.urls")),
    path("demo/", campaign_page, name="demo"),
    path("", include("player.urls")),
]
if settings.PAIRPLAY_SENDS_MAIL:  # the log-in page offers a reset only where this route exists
    urlpatterns.insert(0, path("admin/", include("builder.accounts.passwords")))

handler403 = "builder.accounts.refusals.refused"
handler404 = "builder.accounts.refusals.not_found"
handler500 = "builder.server.outages.server_error"
