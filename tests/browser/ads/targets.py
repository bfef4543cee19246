"""What each network expects, from its own documentation and not from the exporter's table."""

from dataclasses import dataclass, field

LINK = "https://example.com/shop"
EXIT_API = "https://tpc.googlesyndication.com/pagead/gadgets/html5/api/exitapi.js"
TIKTOK_SDK = "https://sf16-muse-va.ibytedtos.com/obj/union-fe-nc-i18n/playable/sdk/playable-sdk.js"


@dataclass(frozen=True)
class Target:
    network: str
    exit: str  # the call that one tap on the CTA makes
    injected: tuple[str, ...] = ()  # the fakes that are there before the page
    served: dict[str, str] = field(default_factory=dict)  # those it must ask for, by address
    options: dict = field(default_factory=dict)
    page: str = r"[^/]+\.html"
    # The calls, as a pattern, over a loss, a retry and a win.
    lifecycle: str = ""


def mraid(network, version, options=None, **more):
    options = {"version": version, **(options or {})}
    served = {"mraid.js": "mraid"}
    return Target(network, f"mraid.open {LINK}", served=served, options=options, **more)


def google(network, *meta):
    served = {EXIT_API: "google"}
    return Target(network, "ExitApi.exit", served=served, options={"meta": meta}, page="index.html")


def tiktok(exit, **options):
    return Target("tiktok", exit, served={TIKTOK_SDK: "tiktok"}, options=options, page="index.html")


TARGETS = {
    "html": Target("html", f"window.open {LINK}", ("html",)),
    "mraid-2": mraid("mraid", "2.0"),
    "mraid-3": mraid("mraid", "3.0"),
    "applovin": mraid(
        "applovin",
        "2.0",
        injected=("applovin",),
        lifecycle="LOADING LOADED DISPLAYED CHALLENGE_STARTED CHALLENGE_FAILED CHALLENGE_RETRY "
        "(CHALLENGE_STARTED )?CHALLENGE_SOLVED",
    ),
    "unity": mraid("unity", "3.0", page="index.html"),
    "liftoff": mraid("liftoff", "2.0"),
    "meta": Target("meta", "FbPlayableAd.onCTAClick", ("meta",)),
    "moloco": Target("moloco", "FbPlayableAd.onCTAClick", ("meta",)),
    "google-app": google("google-app", "ad.orientation", "portrait,landscape"),
    "google-display": google("google-display", "ad.size", "width=300,height=250"),
    "clicktag": Target(
        "clicktag", "window.open https://ads.test/counted", ("html", "clicktag"), page="index.html"
    ),
    "tiktok": tiktok("openAppStore"),
    "mintegral": Target(
        "mintegral",
        "install",
        ("mintegral",),
        page=r"(\w+)/\1\.html",
        lifecycle="gameReady gameEnd( gameRetry gameEnd)?",
    ),
    "vungle": Target("vungle", "download", ("vungle",), page="ad.html", lifecycle="complete"),
    "snapchat": Target("snapchat", "ScPlayableAd.onCTAClick", ("snapchat",), page="index.html"),
}
