"""What only Safari on an iPhone has. No engine here does, so each test gives the page that part of its interface."""

import pytest
from harness import PHONE
from playwright.sync_api import expect
from tab import eventually

HOME_SCREEN = """
    Object.defineProperty(navigator, "standalone", { value: true });
    Object.defineProperty(navigator, "platform", { value: "iPhone" });
    window.shared = [];
    navigator.share = async ({ files: [file] }) => {
        if (window.isTapTooOld) throw new DOMException("", "NotAllowedError");
        shared.push({ name: file.name, text: await file.text() });
    };
"""


def on_home_screen(open_page, path, script=HOME_SCREEN):
    page = open_page("/offline", **PHONE)
    page.add_init_script(script)
    page.downloads = []
    page.on("download", lambda download: page.downloads.append(download))
    page.goto(path)
    return page


def shared_file(page):
    eventually(lambda: page.evaluate("shared.length"), 1)
    assert page.downloads == []
    return page.evaluate("shared[0]")


def test_an_installed_app_shares_every_kind_of_download(server, open_page):
    server.run("expense", "add", "Ramen", "4.50")
    table = server.request("GET", "/api/v1/exports/expenses-csv")
    page = on_home_screen(open_page, "/files")
    page.locator("a[href$=expenses-csv]").click()
    file = shared_file(page)
    assert "Ramen" in file["text"] and f'"{file["name"]}"' in table.getheader("Content-Disposition")

    page.goto("/expenses")
    page.locator("#menu-button").click()
    page.get_by_role("link", name="Export as CSV").click()
    assert shared_file(page) == file

    page.goto(f"/cards/{server.json('card', 'new')['id']}")
    page.locator("#menu-button").click()
    page.get_by_role("link", name="PDF").first.click()
    file = shared_file(page)
    assert (file["name"], file["text"][:5]) == ("card.pdf", "%PDF-")


def test_a_file_that_took_too_long_for_the_share_sheet_asks_for_another_tap(server, open_page):
    server.run("expense", "add", "Ramen", "4.50")
    page = on_home_screen(open_page, "/files", HOME_SCREEN + "window.isTapTooOld = true;")
    page.locator("a[href$=expenses-csv]").click()
    page.locator(".toast").get_by_role("button", name="Share").hover()
    page.evaluate("window.isTapTooOld = false")
    page.locator(".toast").get_by_role("button", name="Share").click()
    assert "Ramen" in shared_file(page)["text"]
    assert len(server.json("expense", "list")) == 1


def test_an_installed_app_without_a_share_sheet_names_the_way_out(open_page):
    page = on_home_screen(open_page, "/files", HOME_SCREEN + "delete navigator.share;")
    page.locator("a[href$=expenses-csv]").click()
    expect(page.locator(".toast")).to_contain_text("Open Keepsake in Safari")
    assert page.downloads == []


def test_the_timer_claims_playback_only_while_it_may_sound(open_page):
    page = on_home_screen(open_page, "/workouts", "navigator.audioSession = { type: 'auto' };")
    page.get_by_role("link", name="Start").click()
    kinds = []
    for action in ["Start workout", "Mute", "Mute", "End workout"]:
        page.get_by_role("button", name=action).click()
        kinds.append(page.evaluate("navigator.audioSession.type"))
    assert kinds == ["playback", "auto", "playback", "auto"]


@pytest.mark.parametrize("width", [450, 900])
def test_a_sheet_and_its_field_stay_above_the_keyboard(server, tab, width):
    (item,) = server.add("Eggs")
    tab.engine.resize(width, 900)
    tab.go("/")
    tab.open_item(item)
    tab.click("[name=tags]")
    tab.until("() => document.activeElement.name === 'tags'")
    top, height = 60, 380
    open_keyboard = """(top, height) => {
        Object.defineProperties(visualViewport, { offsetTop: { value: top }, height: { value: height } });
        visualViewport.dispatchEvent(new Event("resize"));
        return ["dialog[open]", "[name=tags]"].map((name) => document.querySelector(name).getBoundingClientRect())
            .flatMap((box) => [box.top, box.bottom].map(Math.round));
    }"""
    edges = tab.run(open_keyboard, top, height)
    assert top <= min(edges) and max(edges) <= top + height


@pytest.mark.parametrize("width", [844, 932])
def test_nothing_to_press_lies_under_the_notch_of_a_phone_on_its_side(server, open_page, width):
    notch = 59
    server.add("Eggs")
    page = open_page("/offline", **PHONE | {"viewport": {"width": width, "height": 390}})
    insets = {"left": notch, "right": notch, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    under_notch = """([scope, notch]) => [...document.querySelectorAll(`${scope} :is(a, button, input, select)`)]
        .filter((control) => control.checkVisibility() && !control.matches(".skip"))
        .filter((control) => {
            const { left, right } = control.getBoundingClientRect();
            return left < notch || right > innerWidth - notch;
        })
        .map((control) => control.outerHTML)"""
    for path, opener, scope in [
        ("/", "#rows .row-main", "dialog[open]"),
        ("/expenses", "#menu-button", "#menu"),
        ("/workouts", "a[href^='/workouts/run']", "body"),
        (None, "[data-does=start]", ".running"),
    ]:
        if path:
            page.goto(path)
            assert page.evaluate(under_notch, ["body", notch]) == []
        page.locator(opener).first.click()
        page.wait_for_load_state()
        assert page.evaluate(under_notch, [scope, notch]) == []
