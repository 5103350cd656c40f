"""Other people's CalDAV clients, on Keepsake's lists."""

import base64
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import caldav
import pytest
from harness import rows
from playwright.sync_api import expect


@pytest.fixture
def password(server):
    server.run("todo", "new-list", "Home")
    server.run("todo", "new-list", "Trip")
    return server.run("devices", "add", "Laptop", "--kind", "caldav").stdout.strip()


def stored(server):
    return sorted((item["list"], item["name"], item["isChecked"], item["due"]) for item in server.items())


def id_of(server, name):
    return next(item["id"] for item in server.items() if item["name"] == name and not item["isChecked"])


class Todoman:
    """todoman on a folder, which vdirsyncer keeps in step."""

    def __init__(self, server, password, folder):
        self.folder = folder
        self.env = server.env | {"XDG_CACHE_HOME": str(folder / "cache"), "TODOMAN_CONFIG": str(folder / "todoman.py")}
        self.env |= {"VDIRSYNCER_CONFIG": str(folder / "config"), "LC_ALL": "C"}
        self.config = f"""
[general]
status_path = "{folder}/status"
[pair lists]
a = "here"
b = "there"
collections = ["from b"]
metadata = ["displayname"]
conflict_resolution = null
[storage here]
type = "filesystem"
path = "{folder}/lists"
fileext = ".ics"
[storage there]
type = "caldav"
url = "{server.url}"
username = "anyone"
password = "{password}"
"""
        (folder / "config").write_text(self.config)
        (folder / "todoman.py").write_text(f'path = "{folder}/lists/*"\ndate_format = "%Y-%m-%d"\ndefault_due = 0\n')
        self.run("vdirsyncer", "discover", input="y\n" * 9)
        self.run("vdirsyncer", "metasync")

    def run(self, program, *words, status=0, **options):
        command = [Path(sys.executable).with_name(program), *words]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=120, **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def sync(self, status=0):
        return self.run("vdirsyncer", "sync", "--force-delete", status=status)

    def lines(self):
        return self.run("todo", "list").splitlines()

    def act(self, command, name, *words):
        number = next(line for line in self.lines() if name in line).removeprefix("[ ]").split()[0]
        self.run("todo", command, number, *words)


def test_todoman_through_vdirsyncer(server, password, tmp_path):
    server.add("Bins 2031-03-03 every week #home", list="Home")
    client = Todoman(server, password, tmp_path)
    client.sync()
    client.run("todo", "new", "--list", "Home", "--due", "2031-05-04", "--location", "Shed", "Oil the gate tomorrow")
    client.sync()
    assert ("Home", "Oil the gate tomorrow", False, "2031-05-04") in stored(server)

    gate = id_of(server, "Oil the gate tomorrow")
    server.run("todo", "edit", gate, "--name", "Oil the gate")
    client.sync()
    client.act("edit", "Oil the gate", "--priority", "high", "--due", "2031-05-06")
    client.act("done", "Bins")
    client.sync()
    client.sync()
    assert stored(server) == [
        ("Home", "Bins", False, "2031-03-10"),
        ("Home", "Bins", True, "2031-03-03"),
        ("Home", "Oil the gate", False, "2031-05-06"),
    ]
    assert server.api("GET", f"/todos/{gate}")["priority"] == "high"
    server.run("todo", "done", id_of(server, "Bins"))
    client.sync()
    assert any("2031-03-17" in line and "Bins" in line for line in client.lines())

    client.act("move", "Oil the gate", "--list", "Trip")
    client.sync()
    client.sync()
    assert server.api("GET", f"/todos/{gate}")["list"] == "Trip" and len(server.items()) == 3
    (file,) = (path for path in tmp_path.glob("lists/*/*.ics") if "Oil the gate" in path.read_text())
    assert "LOCATION:Shed" in file.read_text()

    server.run("todo", "edit", gate, "--name", "Oil both gates")
    client.act("edit", "Oil the gate", "--priority", "low")
    assert "changed on both sides" in client.sync(status=1)
    assert server.api("GET", f"/todos/{gate}")["priority"] == "high"
    (tmp_path / "config").write_text(client.config.replace("= null", '= "b wins"'))
    client.sync()

    client.act("done", "Oil both gates")
    client.act("delete", "Bins", "--yes")
    client.sync()
    assert stored(server) == [("Home", "Bins", True, "2031-03-03"), ("Trip", "Oil both gates", True, "2031-05-06")]


def test_both_halves_of_a_move_may_come_at_once(server, password):
    headers = {"Authorization": "Basic " + base64.b64encode(f"any:{password}".encode()).decode()}
    home, trip = (f"/dav/lists/{entry['id']}/" for entry in server.json("todo", "lists"))
    todo = "BEGIN:VCALENDAR\nBEGIN:VTODO\nUID:gate\nSUMMARY:Gate\nEND:VTODO\nEND:VCALENDAR\n"
    server.request("PUT", home + "gate.ics", todo, headers)
    gate = id_of(server, "Gate")
    with ThreadPoolExecutor(2) as pool:
        for old, new, name in [(home, trip, "Trip"), (trip, home, "Home")] * 20:
            deletion = pool.submit(server.request, "DELETE", old + "gate.ics", None, headers)
            arrival = pool.submit(server.request, "PUT", new + "gate.ics", todo, headers | {"If-None-Match": "*"})
            assert (deletion.result().status, arrival.result().status) == (204, 201)
            assert [(item["id"], item["list"]) for item in server.items()] == [(gate, name)]


def test_python_caldav(server, password, open_page):
    page = open_page()
    principal = caldav.DAVClient(server.url + "dav/", username="anyone", password=password).principal()
    home, trip = principal.calendars()
    assert [home.get_display_name(), trip.get_display_name()] == ["Home", "Trip"]
    changes = home.objects_by_sync_token()

    post = home.save_todo(summary="Post", due=date(2031, 5, 4), categories=["out"])
    bins = home.save_todo(summary="Bins", dtstart=date(2031, 3, 3), due=date(2031, 3, 3), rrule={"FREQ": "WEEKLY"})
    expect(rows(page)).to_have_text(["Post", "Bins"])
    post.load()
    post.icalendar_component["SUMMARY"] = "Post the letter"
    post.save()
    bins.load()
    bins.complete()
    assert stored(server) == [("Home", "Bins", False, "2031-03-10"), ("Home", "Post the letter", False, "2031-05-04")]
    assert server.json("history")[0]["text"].startswith("Ticked “Bins”")
    updated, deleted = changes.sync()
    assert (len(list(updated)), len(list(deleted))) == (2, 0)

    post.load()
    server.run("todo", "edit", id_of(server, "Post the letter"), "--note", "With a stamp")
    post.icalendar_component["SUMMARY"] = "Lost"
    with pytest.raises(caldav.lib.error.ETagMismatchError):
        post.save()

    post.load()
    moved = post.copy(keep_uid=True, new_parent=trip)
    moved.save()
    post.delete()
    moved.load()
    moved.complete()
    assert trip.todos() == [] and len(trip.todos(include_completed=True)) == 1
    bins.load()
    bins.delete()
    assert stored(server) == [("Trip", "Post the letter", True, "2031-05-04")]
    updated, deleted = changes.sync()
    assert (len(list(updated)), len(list(deleted))) == (0, 2)
    expect(rows(page)).to_have_text([])

    server.run("undo", "--step", server.json("history")[0]["step"])
    assert [str(todo.icalendar_component["SUMMARY"]) for todo in home.todos()] == ["Bins"]
    principal.make_calendar(name="Garden", supported_calendar_component_set=["VTODO"])
    assert [listed["name"] for listed in server.json("todo", "lists")] == ["Home", "Trip", "Garden"]


def test_settings_makes_a_password_that_can_be_revoked(server, open_page):
    page = open_page("/settings")
    page.get_by_text("Thunderbird", exact=True).click()
    expect(page.locator("#clients")).to_contain_text(server.url + "dav/")
    page.get_by_role("button", name="New CalDAV password").click()
    password = page.locator("#grant code").inner_text()
    page.get_by_role("button", name="Done").click()
    assert caldav.DAVClient(server.url + "dav/", username="a", password=password).principal().calendars() == []
    page.get_by_role("button", name="Revoke CalDAV").click()
    expect(page.locator("#toasts")).to_contain_text("Revoked")
    with pytest.raises(caldav.lib.error.AuthorizationError):
        caldav.DAVClient(server.url + "dav/", username="a", password=password).principal()
