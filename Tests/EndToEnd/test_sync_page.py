"""Two servers on one vault, and their browsers."""

import socket

import pytest
from harness import DESKTOP, PHONE, Keepsake, audit, expect_mark, rows, type_items, wait_until
from playwright.sync_api import expect
from push_service import PushService


@pytest.fixture
def other(tmp_path):
    keepsake = Keepsake(tmp_path / "other" / "store.sqlite")
    keepsake.store.parent.mkdir()
    yield keepsake
    keepsake.kill()


def link(first, second, vault):
    first.run("sync", "create", vault, "--name", "Desk")
    second.run("sync", "join", "--name", "Laptop", input=first.run("sync", "invite").stdout)


def test_two_servers_are_set_up_in_their_browsers_and_show_each_others_edits(server, other, open_page, tmp_path):
    server.add("Milk")
    other.serve()
    desk, laptop = open_page("/settings", **DESKTOP), open_page("/sync", base_url=other.url, **PHONE)
    desk.get_by_role("link", name="Sync").click()
    desk.get_by_role("button", name="Make a vault").click()
    sheet = desk.locator("#create-sheet")
    sheet.get_by_label("Place").fill("vault")
    sheet.get_by_role("button", name="Create").click()
    expect(sheet.get_by_role("status").first).to_contain_text("whole path")
    audit(desk)
    sheet.get_by_label("Place").fill(str(tmp_path / "vault"))
    sheet.get_by_role("button", name="Create").click()
    desk.get_by_role("button", name="Invite a computer").click()
    code = desk.locator("#invitation code").inner_text()

    laptop.get_by_role("button", name="Join with an invitation").click()
    laptop.locator("#join-sheet").get_by_label("Invitation").fill(code)
    laptop.get_by_role("button", name="Join", exact=True).click()
    expect(laptop.locator("#vault")).to_contain_text("This computer")
    for page in [desk, laptop]:
        page.goto("/")
        page.goto(f"/lists/{server.items()[0]['listID']}")
    for page, name in [(desk, "Eggs"), (laptop, "Tea")]:
        type_items(page, name)
    for page in [desk, laptop]:
        expect(rows(page)).to_have_count(3, timeout=60_000)
    assert rows(desk).all_inner_texts() == rows(laptop).all_inner_texts()


def test_a_conflict_is_settled_side_by_side(app, other, tmp_path, request):
    item = app.json("todo", "add", "Milk")["id"]
    link(app, other, tmp_path / "vault")
    app.run("todo", "edit", item, "--note", "<b>Oat</b>")
    other.run("todo", "edit", item, "--note", "Soy")
    other.run("sync")
    page = request.getfixturevalue("open_page")("/today", **PHONE)
    page.locator("#banners").get_by_role("link", name="Settle").click()
    kept, lost = page.locator(".conflict-side").first, page.locator(".conflict-side").last
    expect(kept.locator("dd")).to_have_text("Soy")
    expect(lost.locator("dd")).to_have_text("<b>Oat</b>")
    assert kept.bounding_box()["y"] == lost.bounding_box()["y"]
    audit(page)
    lost.get_by_role("button", name="Use this").click()
    expect(page.locator(".conflict")).to_have_count(0)
    expect_mark(page, "saved")
    wait_until(lambda: other.run("sync") and other.items()[0]["note"] == "<b>Oat</b>")


def test_a_service_that_never_answers_holds_up_no_edit(app, tmp_path):
    app.run("sync", "create", tmp_path / "vault")
    profile = app.store.with_name("store.sqlite-sync")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f'"webDAV":{{"url":"http://127.0.0.1:{silent.getsockname()[1]}/"}}'
        profile.write_text(profile.read_text().replace(f'"folder":{{"path":"{tmp_path / "vault"}"}}', address))
        app.serve()
        silent.settimeout(60)
        with silent.accept()[0]:
            app.add("Milk")
            app.run("todo", "add", "Eggs")
            assert app.request("GET", "/sync").status == 200
            status = app.api("GET", "/sync")
            # The round has not given up yet, so the edits have not waited for it.
            assert (status["hasUnsentChanges"], status["failure"]) == (True, None)


def test_a_reminder_rings_from_one_computer(app, other, tmp_path):
    service = PushService()
    for name in ["Me", "Partner"]:
        app.run("people", "add", name)
    link(app, other, tmp_path / "vault")
    phones = [service.receiver("through-desk"), service.receiver("through-laptop")]
    for server, phone in zip([app, other], phones, strict=True):
        server.options = ["--push-service", service.url]
        server.serve()
        server.api("POST", "/push/subscriptions", phone.subscription, status=201)
        server.run("sync")
    app.run("sync")
    app.run("todo", "add", "Bins", "--assignee", "Me", "--person", "Partner")
    for server in [app, other]:
        server.run("sync")
        devices = Keepsake(server.store.with_name("store.sqlite-devices"))
        wait_until(lambda: devices.sql("""SELECT 1 FROM records WHERE body LIKE '%"isOver":true%'"""))  # noqa: B023
    assert [[title for title, _ in phone.texts()] for phone in phones] == [[], ["You were given “Bins”"]]
    service.close()
