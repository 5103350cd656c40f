"""Two paired devices, each behind a link of its own, over plain HTTP and over TLS."""

import subprocess
from datetime import UTC, datetime

import pytest
from harness import audit, expect_mark, go_offline, row, rows, type_items, wait_until
from playwright.sync_api import expect


@pytest.fixture(params=["http", "https"])
def server(request, app, tmp_path):
    app.options = ["--public-url", f"{request.param}://127.0.0.1"]
    if request.param == "https":
        key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
        new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=keepsake"
        subprocess.run([*new.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
        app.options += ["--tls-cert", certificate, "--tls-key", key]
    app.serve()
    app.token = app.json("devices", "add", "Tests", "--kind", "api")["secret"]
    return app


def test_pairing_from_settings_and_revoking(server, pair, open_page):
    server.add("Secret milk")
    assert "▄" in server.store.with_name("server.log").read_text()
    stranger = open_page("/")
    expect(stranger.get_by_role("heading", level=1)).to_have_text("Pair this device")
    audit(stranger)

    first = pair("Kitchen")
    (cookie,) = [cookie for cookie in first.context.cookies() if cookie["name"] == "keepsake_token"]
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["secure"]) == (True, "Lax", server.url.startswith("https"))
    first.goto("/settings")
    first.get_by_role("button", name="Pair a device").click()
    second = pair("Pocket", first.locator("#grant code").inner_text().split("=")[1])
    server.api("POST", "/backups")
    first.reload()
    first.get_by_role("button", name="Revoke Pocket").click()
    expect(second.get_by_role("heading", level=1)).to_have_text("Pair this device")
    server.run("restore", server.api("GET", "/backups")["items"][0]["path"])
    assert second.goto("/").status == 401
    assert [device["name"] for device in server.json("devices")] == ["Tests", "Kitchen"]


def test_changes_show_live_and_each_undoes_its_own(server, pair):
    server.add("Milk")
    one, other = pair("One"), pair("Other")
    for page in (one, other):
        page.goto("/")
    type_items(one, "Mine")
    one.get_by_label("New item").fill("half typ")
    expect(rows(other)).to_have_text(["Milk", "Mine"])
    row(other, "Milk").get_by_role("checkbox").check()
    server.run("todo", "add", "From the terminal")
    expect(rows(one)).to_have_text(["Milk", "Mine", "From the terminal"])
    expect(row(one, "Milk").get_by_role("checkbox")).to_be_checked()
    expect(one.get_by_label("New item")).to_be_focused()
    expect(one.get_by_label("New item")).to_have_value("half typ")
    one.locator("#undo").click()
    expect(rows(other)).to_have_text(["Milk", "From the terminal"])


def test_offline_edits_on_both_sides_merge_or_are_given_back(server, pair):
    path = f"/lists/{server.add('Milk', 'Eggs', 'Tea', list='Shop')[0]['listID']}"
    one, other = pair("One"), pair("Other")
    for page in (one, other):
        go_offline(page, path)
        page.get_by_role("link", name="Checklists").click()
        page.locator("#rows").get_by_role("link", name="Shop").click()
    row(one, "Milk").get_by_role("checkbox").check()
    row(one, "Tea").get_by_role("checkbox").press("Delete")
    one.clock.set_fixed_time(datetime(2031, 5, 4, 12, tzinfo=UTC))
    type_items(one, "Jam tomorrow")
    for old, new in [("Milk", "Oat milk"), ("Tea", "Green tea")]:
        other.get_by_role("button", name=old, exact=True).click()
        other.get_by_role("dialog").get_by_label("Name").fill(new)
        other.get_by_role("button", name="Done").click()
    one.get_by_label("List actions").click()
    one.get_by_text("Duplicate list").click()
    expect(one.locator(".toast")).to_contain_text("needs the server")
    one.reload()
    expect(rows(one)).to_have_text(["Milk", "Eggs", "Jam tomorrow"])
    expect_mark(one, "waiting")

    one.link.mend()
    expect_mark(one, "saved")
    other.link.mend()
    expect(other.locator(".problem")).to_contain_text("Green tea")
    expect(rows(one)).to_have_text(["Oat milk", "Eggs", "Jam"])
    assert [(item["isChecked"], item["due"]) for item in server.items()] == [
        (True, None),
        (False, None),
        (False, "2031-05-05"),
    ]


def test_an_expense_and_a_workout_offline(server, pair):
    page = pair("Pocket")
    go_offline(page, "/expenses")
    page.goto("/cards")
    expect(page.get_by_role("heading", level=1)).to_have_text("This needs the server")
    page.goto("/expenses")
    page.get_by_role("button", name="Add expense").click()
    page.keyboard.type("4,50\nCoffee\n")
    expect(page.locator("#new-rows .row")).to_contain_text("Coffee")
    page.get_by_role("link", name="Workouts").click()
    page.get_by_role("link", name="Start").click()
    for action in ["Start workout", "Skip", "Done"]:
        page.get_by_role("button", name=action, exact=True).click()
    page.goto("/workouts/history")
    expect(page.locator("#new-rows .row")).to_have_text(["Squat"])
    page.link.mend()
    expect_mark(page, "saved")
    assert [len(server.json(name, "list")) for name in ["expense", "workout"]] == [1, 1]


def test_a_lost_reply_and_a_kill_in_mid_replay_double_nothing(server, pair):
    names = [f"Item {number}" for number in range(30)]
    page = pair("Pocket")
    page.goto("/")
    type_items(page, names[0])
    expect_mark(page, "saved")
    page.link.drops_replies = True
    type_items(page, *names[1:])
    wait_until(lambda: server.names() == names[:2])
    page.link.cut()
    page.link.mend()
    wait_until(lambda: server.sql("SELECT count(*) FROM receipts")[0][0] > 3)
    server.kill()
    server.serve()
    expect_mark(page, "saved")
    assert server.names() == names
