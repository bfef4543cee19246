import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    """A fresh page that fails its test on any uncaught script error."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    context.set_default_timeout(15_000)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error.message))
    yield context.new_page()
    context.close()
    assert errors == []
