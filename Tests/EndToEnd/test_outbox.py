import sqlite3
from contextlib import closing

from harness import expect_mark, row, rows, type_items, wait_until
from playwright.sync_api import expect


def test_changes_wait_while_the_server_is_down_and_outlive_their_page(server, open_page):
    server.add("Old")
    page = open_page()
    server.kill()
    type_items(page, "New")
    row(page, "New").get_by_role("checkbox").check()
    expect_mark(page, "waiting")
    expect(row(page, "New")).to_have_attribute("data-waiting", "")
    wait_until(lambda: page.evaluate("localStorage.getItem('keepsake-unstored-intents')") == "{}")
    page.goto("about:blank")
    server.serve()
    page.goto("/")
    expect(rows(page)).to_have_text(["Old", "New"])
    expect_mark(page, "saved")
    assert [(item["name"], item["isChecked"]) for item in server.items()] == [("Old", False), ("New", True)]


def test_a_change_whose_reply_is_lost_is_applied_once(server, open_page):
    page = open_page()

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/todos/lines", lose_reply, times=1)
    type_items(page, "Once")
    expect_mark(page, "saved")
    assert server.names() == ["Once"]


def test_a_request_that_is_never_answered_does_not_hold_up_later_changes(server, open_page):
    page = open_page(service_workers="block")
    page.clock.install()
    held = []
    page.route("**/todos/lines", lambda route: held.append(route), times=1)
    type_items(page, "First", "Second")
    wait_until(lambda: page.title() and held)
    page.clock.fast_forward(60_000)
    expect_mark(page, "saved")
    assert server.names() == ["First", "Second"]


def test_a_failed_save_is_shown_as_failed_and_goes_through_when_the_fault_clears(server, open_page):
    server.add("Old")
    page = open_page()
    server.store.chmod(0o400)
    type_items(page, "New")
    expect_mark(page, "failed")
    expect(page.locator(".problem")).to_contain_text("read-only")
    assert server.names() == ["Old"]
    server.store.chmod(0o600)
    expect_mark(page, "saved")
    expect(page.locator(".problem")).to_have_count(0)
    assert server.names() == ["Old", "New"]


def test_a_change_waits_while_the_store_is_locked_and_is_sent_again_unchanged(server, open_page):
    server.add("Old")
    page = open_page()
    requests = []
    page.on("request", lambda request: request.method != "GET" and requests.append(request))
    with closing(sqlite3.connect(server.store)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        type_items(page, "First", "Second")
        expect(page.locator(".problem")).to_contain_text("First", timeout=60_000)
    expect_mark(page, "saved")
    assert server.names() == ["Old", "First", "Second"]
    sent = [(request.headers["idempotency-key"], request.url, request.post_data) for request in requests]
    assert len(sent) > len(set(sent)) == len({key for key, _, _ in sent}) == 2


def test_a_refused_change_is_taken_off_the_page_and_its_text_is_given_back(server, open_page):
    server.add("Kept", list="Other")
    gone = server.add("Old", list="Gone")[0]["listID"]
    page = open_page(f"/lists/{gone}")
    page.route("**/*refresh*", lambda route: route.abort())
    server.api("DELETE", f"/lists/{gone}")
    type_items(page, "A thought worth keeping")
    expect_mark(page, "failed")
    page.unroute("**/*refresh*")
    page.goto("/")
    expect(page.locator(".problem")).to_contain_text("A thought worth keeping")
    expect(rows(page)).to_have_text(["Kept"])
    page.get_by_text("Discard").click()
    expect_mark(page, "saved")
