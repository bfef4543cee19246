"""Django's settings, read from the environment. docs/operating.md lists the variables."""

from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from builder.api.options import REST_FRAMEWORK as REST_FRAMEWORK
from builder.api.options import SPECTACULAR_SETTINGS as SPECTACULAR_SETTINGS
from builder.home import find_home, secret_key
from builder.theme import UNFOLD as UNFOLD

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[Game] run
env = environ.Env()

PAIRPLAY_HOME = find_home()
PAIRPLAY_URL: str = env.str("PAIRPLAY_URL", "").rstrip("/")
PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK: bool = env.bool("PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK", False)
PAIRPLAY_WEBHOOKS_ALLOW_PRIVATE: bool = env.bool("PAIRPLAY_WEBHOOKS_ALLOW_PRIVATE", False)
PAIRPLAY_PROXIES: int = env.int("PAIRPLAY_PROXIES", 0)
PAIRPLAY_SENDS_MAIL = bool(env.str("EMAIL_URL", ""))
REDIS_URL: str = env.str("REDIS_URL", "")

DEBUG = False
SECRET_KEY = env.str("PAIRPLAY_SECRET_KEY", "") or secret_key(PAIRPLAY_HOME)

_public = urlsplit(PAIRPLAY_URL)
if PAIRPLAY_URL and (_public.scheme not in ("http", "https") or _public.path):
    raise SystemExit("PAIRPLAY_URL must be an address with no path, like https://play.example.com.")
ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"] if PAIRPLAY_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PAIRPLAY_URL] if PAIRPLAY_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"

INSTALLED_APPS = [
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "rest_framework.authtoken",
    "player",
    "builder.assets",
    "builder.games",
    "builder.webhooks",
    "builder.api",
    "builder.demo",
    "builder.server",
    "builder.upkeep",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "builder.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [Path(__file__).parent / "templates"],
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

if env.str("DATABASE_URL", ""):
    _database = env.db("DATABASE_URL")
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": PAIRPLAY_HOME / "pairplay.sqlite3"}
if _database["ENGINE"].endswith("sqlite3"):
    # Only all three together end "database is locked" errors between writers.
    _database["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "timeout": 5,
        "transaction_mode": "IMMEDIATE",
    }
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so there is no collectstatic step to forget
MEDIA_ROOT = PAIRPLAY_HOME / "media"
MEDIA_URL = "/media/"

# The editor posts a row of fields for each item and trigger.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
