"""Every test drives the release binary on a store of its own."""

import shutil
import sys

import pytest
from engines import Chromium, Firefox, WebKit
from harness import PHONE, Keepsake
from network import Link
from playwright.sync_api import expect, sync_playwright
from tab import Tab

expect.set_options(timeout=15_000)

#: Chromium heeds only the last such list, so Playwright's own are repeated. The first line keeps it from drawing an
#: address bar for each device, which takes a second of processor time.
UNWANTED_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable
    LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""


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
            executable_path=shutil.which("chromium"),
            args=["--ignore-certificate-errors", "--disable-features=" + ",".join(UNWANTED_FEATURES.split())],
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


@pytest.fixture
def pair(server, open_page):
    """Pairs a phone, behind a link of its own."""
    links = []

    def pair_device(name, code=None):
        links.append(Link(server))
        page = open_page(
            f"/pair?code={code or server.json('devices', 'add', name)['secret']}", base_url=links[-1].url, **PHONE
        )
        page.get_by_label("This device is").fill(name)
        page.get_by_role("button", name="Pair").click()
        page.wait_for_url("**/today")
        page.link = links[-1]
        return page

    yield pair_device
    for link in links:
        link.close()


@pytest.fixture(scope="session")
def engines(browser, tmp_path_factory):
    """Gives an engine by name, and starts it only once."""
    starters = {
        "chromium": lambda: Chromium(browser),
        "webkit": lambda: WebKit(tmp_path_factory.mktemp("webkit")),
        "firefox": lambda: Firefox(tmp_path_factory.mktemp("firefox")),
    }
    started = {}

    def engine_named(name):
        if name not in started:
            started[name] = starters[name]()
        return started[name]

    yield engine_named
    for engine in started.values():
        engine.close()


@pytest.fixture(scope="session")
def used_origins():
    return set()


@pytest.fixture(params=["chromium", "webkit", "firefox"])
def tab(request, engines, used_origins, server):
    """A tab in each engine. Its link has an origin that no test had before, so the browser has nothing stored."""
    if request.param != "chromium" and sys.platform != "linux":
        pytest.skip("WebKit and Firefox are driven only on Linux")
    link = Link(server)
    while link.url in used_origins:
        link.close()
        link = Link(server)
    used_origins.add(link.url)
    engine = engines(request.param)
    engine.resize(450, 900)
    yield Tab(engine, link)
    link.close()
    engine.go("about:blank")
