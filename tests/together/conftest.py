"""The journey is played in a browser, so it shares the browser tests' fixtures."""

from tests.browser.conftest import _no_request_outlives_its_test, gate, page

__all__ = ["_no_request_outlives_its_test", "gate", "page"]
