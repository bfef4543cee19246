"""Decisions alone: nothing here opens a socket."""

import pytest
from django.core.exceptions import ValidationError

from builder.webhooks.addresses import validate_url


@pytest.mark.parametrize(
    "host",
    [
        *("10.0.0.1", "192.168.1.1", "169.254.0.1", "100.64.0.1", "224.0.0.1", "0.0.0.0"),
        *("[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"),
    ],
)
def test_a_private_address_is_refused_even_when_loopback_is_allowed(settings, host):
    settings.PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK = True
    with pytest.raises(ValidationError, match="on a private network"):
        validate_url(f"http://{host}/")


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]", "localhost", "shop.localhost"])
def test_loopback_needs_the_operators_leave(settings, host):
    settings.PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK = False
    with pytest.raises(ValidationError, match="PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK=1"):
        validate_url(f"http://{host}:9000/")
    settings.PAIRPLAY_WEBHOOKS_ALLOW_LOOPBACK = True
    validate_url(f"http://{host}:9000/")


@pytest.mark.parametrize(
    "url", ["example.com", "ftp://example.com", "javascript:go()", "https://example.com:99999/"]
)
def test_a_malformed_address_is_refused(url):
    with pytest.raises(ValidationError, match="Enter a full web address"):
        validate_url(url)


def test_a_password_in_the_address_is_refused():
    with pytest.raises(ValidationError, match="Remove the name and password"):
        validate_url("https://me:secret@example.com/")


@pytest.mark.parametrize("url", ["https://bücher.example/é?a=1", "http://93.184.216.34:8080"])
def test_a_public_address_is_accepted(url):
    assert validate_url(url) is None
