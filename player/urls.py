from django.urls import path, re_path

from player.views import (
    codes,
    kiosk,
    leaderboard,
    leads,
    media,
    oembed,
    pages,
    prizes,
    reports,
    screen,
)

app_name = "player"
urlpatterns = [
    path("play/<slug:slug>/", pages.page, name="page"),
    path("play/<slug:slug>/report/", reports.report, name="report"),
    path("play/<slug:slug>/leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("play/<slug:slug>/view/", reports.view, name="view"),
    path("play/<slug:slug>/lead/", leads.lead, name="lead"),
    path("play/<slug:slug>/confirm/", leads.confirm, name="confirm"),
    path("play/<slug:slug>/code/", codes.code, name="code"),
    path("play/<slug:slug>/prize/", prizes.prize, name="prize"),
    path("play/<slug:slug>/kiosk/<slug:secret>/", kiosk.page, name="kiosk"),
    path("play/<slug:slug>/kiosk/worker.js", kiosk.worker, name="kiosk-worker"),
    path("play/<slug:slug>/kiosk/<slug:secret>/manifest.json", kiosk.manifest, name="kiosk-app"),
    path("play/<slug:slug>/screen/", screen.page, name="screen"),
    path("play/<slug:slug>/screen/board/", screen.board, name="screen-board"),
    path("oembed/", oembed.oembed, name="oembed"),
    path("embed.js", pages.embed_script, name="embed"),
    re_path(r"^media/(?P<name>[a-z]+/[0-9a-f]+\.[a-z0-9]+)$", media.file, name="media"),
]
