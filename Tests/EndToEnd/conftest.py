"""Every test drives the release binary on a store of its own."""

import shutil

import pytest
from harness import Keepsake
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=15_000)


@pytest.fixture
def app(tmp_path):
    keepsake = Keepsake(tmp_path / "store.sqlite")
    yield keepsake
    keepsake.kill()


@pytest.fixture
def server(app):
    app.serve()
    return app


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--ignore-certificate-errors"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, server):
    """Opens the site as a new device. A script error or a breach of the content policy fails the test."""
    contexts, errors = [], []

    def open_as_device(path="/", **options):
        defaults = {"base_url": server.url, "locale": "en-GB", "timezone_id": "UTC"}
        contexts.append(browser.new_context(**defaults | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        page.goto(path)
        return page

    yield open_as_device
    for context in contexts:
        context.close()
    assert errors == []
