import signal

import pytest
from harness import wait_until
from playwright.sync_api import expect


def test_the_api_offers_the_same_actions(server):
    trip = server.api("POST", "/lists", {"name": "Trip", "icon": "trips"}, status=201)["id"]
    first, second, third = (item["id"] for item in server.add("A", "B", "C", listID=trip))
    assert server.api("PATCH", f"/todos/{first}", {"isChecked": True, "due": "2030-01-01"})["due"] == "2030-01-01"
    server.api("POST", f"/todos/{third}/move", {"before": second})
    page = server.api("GET", "/todos?all&limit=2")
    rest = server.api("GET", f"/todos?all&after={page['next']}")
    assert page["items"] + rest["items"] == server.items()
    assert server.api("POST", f"/lists/{trip}/clear-done") == {"count": 1}
    server.api("POST", "/undo")
    assert server.names() == ["A", "C", "B"]


def test_a_request_id_is_applied_once_across_a_restart(server):
    once = {"Idempotency-Key": "first"}
    reply = server.api("POST", "/todos", {"name": "Milk"}, status=201, headers=once)
    server.kill()
    server.serve()
    assert server.api("POST", "/todos", {"name": "Milk"}, status=201, headers=once) == reply
    assert server.names() == ["Milk"]


def test_bad_requests_name_their_cause(server):
    for body, cause in [
        ("{", "not valid JSON"),
        ("[" * 5000, "nests"),
        ({"nmae": "Milk"}, "nmae"),
        ({"name": 5}, "should be text"),
        ({"name": "Milk", "due": "2030-02-30"}, "not a day"),
    ]:
        assert cause in server.api("POST", "/todos", body, status=400)["error"]["message"]
    server.api("POST", "/todos", {"name": "x" * 10_001}, status=413)
    server.api("POST", "/todos", status=413, headers={"Content-Length": str(1 << 30)})
    server.api("PUT", "/todos", status=405)
    assert server.items() == []


def test_other_sites_are_kept_out(server):
    assert server.request("GET", "/", headers={"Host": "rebound.example"}).status == 403
    for headers in [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]:
        server.api("POST", "/todos", {"name": "Milk"}, status=403, headers=headers)
    assert server.items() == []
    policy = server.request("GET", "/").getheader("Content-Security-Policy")
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_port_in_use_is_named(server):
    assert f"Port {server.port} is in use" in server.run("serve", "--port", server.port, status=1).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly(server, number):
    server.add("Milk")
    server.process.send_signal(number)
    assert server.process.wait(timeout=60) == 0
    assert not server.store.with_name("store.sqlite-wal").exists()
    assert server.names() == ["Milk"]


def test_a_signal_lets_the_daily_backup_finish(app, tmp_path):
    (tmp_path / "todo.txt").write_text("".join(f"Item {number} {'long ' * 100}\n" for number in range(5000)))
    app.run("import", tmp_path / "todo.txt")
    backups = tmp_path / "store.sqlite-backups"
    app.serve()
    wait_until(backups.exists)
    app.process.send_signal(signal.SIGINT)
    assert app.process.wait(timeout=60) == 0
    [backup] = backups.iterdir()
    assert backup.suffix == ".sqlite"
    assert len(app.json("--store", backup, "todo", "list")) == 5000


@pytest.mark.parametrize("start", [0, 4096])
def test_daily_backups_start_once_a_store_that_was_bad_at_launch_is_mended(app, tmp_path, start):
    app.run("todo", "add", "Milk")
    app.run("backup", tmp_path / "good")
    whole = app.store.read_bytes()
    app.store.write_bytes(whole[:start].ljust(len(whole), b"?"))
    app.serve()
    wait_until(lambda: "keepsake: " in (tmp_path / "server.log").read_text())
    if start == 0:
        app.store.unlink()
    app.run("restore", tmp_path / "good")
    wait_until(lambda: any(tmp_path.glob("store.sqlite-backups/*.sqlite")))
    [backup] = tmp_path.glob("store.sqlite-backups/*.sqlite")
    assert [item["name"] for item in app.json("--store", backup, "todo", "list")] == ["Milk"]


def test_a_store_that_cannot_be_opened_is_explained_on_the_page(server, open_page):
    server.kill()
    for path in server.store.parent.glob("store.sqlite*"):
        path.unlink()
    server.store.write_text("Dear diary")
    server.serve()
    page = open_page()
    expect(page.get_by_text("is not a Keepsake store")).to_be_visible()
    server.api("POST", "/todos", {"name": "Milk"}, status=503)
    assert server.store.read_text() == "Dear diary"
    server.store.unlink()
    page.get_by_text("Try again").click()
    expect(page.get_by_text("Start your list")).to_be_visible()


def test_a_banner_tells_of_an_unreadable_record(server, open_page):
    server.add("Milk", "Eggs")
    server.sql("UPDATE records SET body = replace(body, 'Milk', 'Silk')")
    expect(open_page().locator(".banner")).to_contain_text("1 record cannot be read")
