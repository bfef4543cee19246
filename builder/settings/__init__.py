"""Django's settings, read from the environment. docs/operators/operating.md lists the variables."""

from datetime import timedelta

import django_stubs_ext

from builder.settings import services
from builder.settings.admin_menu import UNFOLD as UNFOLD
from builder.settings.api import REST_FRAMEWORK as REST_FRAMEWORK
from builder.settings.api import SPECTACULAR_SETTINGS as SPECTACULAR_SETTINGS
from builder.settings.databases import database
from builder.settings.home import IS_CHECKOUT, ROOT, find_home, secret_key
from builder.settings.services import env

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[Game] run

_public = services.address("PAIRPLAY_URL", "https://play.example.com", "http", "https", path=False)
_cdn = services.address("PAIRPLAY_CDN_URL", "https://cdn.example.com", "http", "https", path=False)
_smtp = services.smtp()
if _smtp and not _public.scheme:
    raise SystemExit("EMAIL_URL needs PAIRPLAY_URL too, for the links in its mails.")

PAIRPLAY_HOME = find_home()
PAIRPLAY_URL: str = _public.geturl()
PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK: bool = env.bool("PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK", False)
PAIRPLAY_WEBHOOKS_ALLOW_PRIVATE: bool = env.bool("PAIRPLAY_WEBHOOKS_ALLOW_PRIVATE", False)
PAIRPLAY_PROXIES: int = services.count("PAIRPLAY_PROXIES", 0)
PAIRPLAY_RATE_LIMIT: int = services.count("PAIRPLAY_RATE_LIMIT", 6000)
PAIRPLAY_TIKTOK_SDK: str = services.variable(
    "PAIRPLAY_TIKTOK_SDK",
    "https://sf16-muse-va.ibytedtos.com/obj/union-fe-nc-i18n/playable/sdk/playable-sdk.js",
)
PAIRPLAY_CLEAN_UP_LOOK = 300  # seconds between checks of whether a clean-up is due
PAIRPLAY_STALL: float = 1  # seconds that a queue for the database may stand before it is sent away
PAIRPLAY_SENDS_MAIL = bool(_smtp)
REDIS_URL: str = services.redis_url()

DEBUG = False
SECRET_KEY = services.variable("PAIRPLAY_SECRET_KEY") or secret_key(PAIRPLAY_HOME)

ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"] if PAIRPLAY_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PAIRPLAY_URL] if PAIRPLAY_URL else []
if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")  # only a proxy can end TLS
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "rest_framework.authtoken",
    "player",
    "builder.admin_kit",
    "builder.accounts",
    "builder.assets",
    "builder.games",
    "builder.brands",
    "builder.webhooks",
    "builder.results",
    "builder.reports",
    "builder.leads",
    "builder.codes",
    "builder.prizes",
    "builder.draws",
    "builder.exports",
    "builder.tabs",
    "builder.api",
    "builder.demo",
    "builder.server",
    "builder.upkeep",
]

MIDDLEWARE = [
    "builder.server.health.answer_health_checks",
    "builder.server.outages.bound_database_waits",
    "builder.server.public_port.restore_public_port",
    "django.middleware.security.SecurityMiddleware",
    "player.middleware.serve_visitors_first",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "builder.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / ("templates" if IS_CHECKOUT else "builder/templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": database(PAIRPLAY_HOME)}
CACHES = {"default": services.cache(REDIS_URL)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
PASSWORD_RESET_TIMEOUT = 3600

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "builder.accounts.backends.WorkspaceBackend",
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# Failures count by name and address together, so no stranger or colleague can lock a person out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "player.guards.addresses.address_of"
AXES_LOCKOUT_CALLABLE = "builder.accounts.lockout.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False  # the People page shows who is locked out

globals().update(_smtp)
EMAIL_TIMEOUT = 10
_domain = _public.hostname or "localhost"
DEFAULT_FROM_EMAIL = services.variable("EMAIL_FROM") or f"Pairplay <pairplay@{_domain}>"

TIME_ZONE = "UTC"
USE_I18N = False
FORMAT_MODULE_PATH = "builder.settings.formats"

STATIC_URL = "/static/"
# The demo page shows the original art, so it stays whole when its game is edited or deleted.
STATICFILES_DIRS = [(f"demo/{name}", ROOT / "builder/demo" / name) for name in ("art", "studio")]
WHITENOISE_USE_FINDERS = True  # so there is no collectstatic step to forget
MEDIA_ROOT = PAIRPLAY_HOME / "media"
MEDIA_URL = f"{_cdn.geturl()}/media/"
STORAGES = {
    "default": services.media_storage(),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# The editor posts a row of fields for each item and trigger.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "builder.server.logs.Discreet"}},
    "filters": {"sparing": {"()": "builder.server.logs.Sparing"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "filters": ["sparing"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "axes": {"level": "ERROR"},  # its warnings describe the visitor
        "django.request": {"level": "ERROR"},
    },
}
