"""Django's settings. All that an operator may change comes from the environment."""

from pathlib import Path
from urllib.parse import urlsplit

from vtt.site import environment

DATA_DIR = environment.data_folder()
LISTEN_HOST = environment.text("VTT_HOST", "127.0.0.1")
PUBLIC_URL = environment.text("VTT_PUBLIC_URL").rstrip("/")
OPEN_SIGNUP = environment.switch("VTT_OPEN_SIGNUP")
TRUSTED_PROXIES = environment.text("VTT_TRUSTED_PROXY").replace(",", " ").split()
METRICS_TOKEN = environment.text("VTT_METRICS_TOKEN")
DEBUG = environment.switch("VTT_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
CHANNEL_LAYERS = {"default": environment.channel_layer()}

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "vtt.site",
    "vtt.accounts",
    "vtt.table",
    "vtt.campaigns",
]
MIDDLEWARE = [
    "vtt.site.metrics.time_requests",
    "django.middleware.security.SecurityMiddleware",
    "vtt.site.middleware.https_but_for_loopback",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "vtt.site.middleware.Common",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "vtt.accounts.sessions.renew_daily",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "vtt.site.errors.ErrorMiddleware",
]
CSRF_FAILURE_VIEW = "vtt.site.errors.stale_page"
ROOT_URLCONF = "vtt.urls"
ASGI_APPLICATION = "vtt.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_package = Path(__file__).resolve().parent
_assets = _package if (_package / "templates").is_dir() else _package.parent
STATIC_URL = "/static/"
STATIC_ROOT = _assets / "static"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.MultiPartParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "UNAUTHENTICATED_USER": None,
}
DATA_UPLOAD_MAX_NUMBER_FILES = 4

AUTH_USER_MODEL = "accounts.Account"
PASSWORD_HASHERS = ["vtt.accounts.passwords.Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "campaigns"
SESSION_ENGINE = "vtt.accounts.sessions"
SESSION_COOKIE_NAME = "sightline"
# A player's seat lives in it, with no password to fall back on. It counts from the last visit.
SESSION_COOKIE_AGE = 365 * 24 * 3600

# Without a public URL the site answers to whatever name reaches it, so that a home network or a
# tunnel needs no setting. The name only ever goes into links shown to whoever sent it.
_public = urlsplit(PUBLIC_URL)
_loopback = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = (
    [_public.netloc.removesuffix(f":{_public.port}"), *_loopback] if PUBLIC_URL else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    # Django cannot exempt a host, so `https_but_for_loopback` does the redirecting.
    SECURE_REDIRECT_EXEMPT = [""]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "vtt.site.logs.RedactingFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # It logs a traceback each second while Redis is away. The relay says so once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
        "vtt": {"level": "INFO"},
    },
}
