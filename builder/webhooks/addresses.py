"""Where webhooks may go."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from requests_hardened.ip_filter import (  # type: ignore[import-untyped]
    InvalidIPAddress,
    get_ip_address,
)

MALFORMED = "Enter a full web address, like https://example.com/webhooks."
PRIVATE = "This address is on a private network. Use one that is reachable from the internet."
LOOPBACK = (
    "This address is on the computer that runs Pairplay. Use one that is reachable from the "
    "internet, or start Pairplay with PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK=1 to try things out."
)


def check_ip(ip: str) -> None:
    """Refuses an IP address that is not public. It opens no socket."""
    try:
        get_ip_address(ip, 0, allow_loopback=settings.PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK)
    except InvalidIPAddress as error:
        raise ValidationError(LOOPBACK if error.args[0].is_loopback else PRIVATE) from error


def validate_url(url: str) -> None:
    """Refuses what the address alone gives away.

    A name is looked up only when sending: its answer can change, and a slow lookup here would
    hold the admin's write lock.
    """
    URLValidator(["http", "https"], message=MALFORMED)(url)
    parts = urlsplit(url)
    if parts.username is not None:
        raise ValidationError("Remove the name and password before the @. Webhooks are signed.")
    try:
        host = (parts.hostname or "").encode("idna").decode().rstrip(".")
        if parts.port == 0:
            raise ValidationError(MALFORMED)
    except ValueError as error:
        raise ValidationError(MALFORMED) from error
    try:
        ip = ip_address("127.0.0.1" if host.rpartition(".")[2] == "localhost" else host)
    except ValueError:
        return
    check_ip(str(ip))
