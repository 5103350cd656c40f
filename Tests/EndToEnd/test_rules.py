"""The apps' rules as a user meets them. Release 0.1.0 wrote the store, with each fault that it allowed."""

import shutil
from pathlib import Path

import pytest
from harness import expect_mark
from playwright.sync_api import expect


@pytest.fixture
def app(app):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-broken-rules.sqlite", app.store)
    return app


def places(app):
    return [(item["list"], item["name"], item["parentID"] is not None) for item in app.items()]


def test_check_finds_what_the_release_left_and_repair_mends_it_in_one_step(app):
    problems = app.json("check", status=1)["problems"]
    assert [problem["message"].rsplit(" (", 1)[0] for problem in problems] == [
        "Found two lists of one name: “To do”",
        "Found an item without its list, its section or its parent: “Stove”",
        "Found a sub-item under another sub-item or in another list: “A”",
        "Found a sub-item under another sub-item or in another list: “B”",
        "Found an expense whose category is not there: “Food”",
        "Found two exercises of one name: “Bench”",
        "Found an entry or a routine without its exercise: “2026-03-03”",
        "Found a picture or a text without its card: “Hello”",
    ]
    assert "check --repair" in app.run("check", status=1).stderr

    assert app.run("check", "--repair").stderr.splitlines() == [
        "Brought back the list “Trip”, which is in use.",
        "Joined two lists called “To do”.",
        "“A” stands by itself, since it cannot be a part of the item that it was under.",
        "Added the category “Pets”, which is in use.",
        "Brought back the exercise “Row”, which is in use.",
        "Joined two exercises called “Bench”.",
        "Brought back the card 1603d5f0, which is in use.",
        "Made 7 repairs in one step, which `keepsake undo` takes back.",
    ]
    assert places(app) == [
        ("To do", "Milk", False),
        ("To do", "Eggs", False),
        ("Chores", "A", False),
        ("Chores", "B", True),
        ("Trip", "Stove", False),
    ]
    assert [entry["exercise"] for entry in app.json("workout", "list")] == ["Row", "Bench", "Bench"]
    assert [card["title"] for card in app.json("card", "list")] == ["Hello"]
    assert app.json("expense", "setup")["categories"][-1]["name"] == "Pets"
    assert "nothing to repair" in app.run("check", "--repair").stderr

    assert app.json("undo")["message"] == "Undone: Repaired the store"
    assert app.json("check", status=1)["problems"] == problems


def test_a_repair_is_undone_past_steps_that_have_no_part_in_it(server):
    problems = server.json("check", status=1)["problems"]
    server.run("check", "--repair")
    server.api("POST", "/workouts", {"exercise": "Squat"}, status=201)
    assert server.json("undo")["message"] == "Undone: Repaired the store"
    assert server.json("check", status=1)["problems"] == problems

    server.run("redo")
    server.api("POST", "/todos", {"name": "Mat", "list": "Trip"}, status=201)
    assert "by api: Added “Mat”" in server.run("undo", status=1).stderr


def test_a_restore_says_that_the_backup_needs_a_repair(app, tmp_path):
    app.run("backup", tmp_path / "old")
    app.run("check", "--repair")
    assert "The backup has 8 problems" in app.run("restore", tmp_path / "old").stderr


def test_a_store_that_breaks_rules_can_be_used_before_it_is_repaired(app):
    ids = {item["name"]: item["id"] for item in app.items()}
    app.run("todo", "done", ids["Eggs"])
    app.run("workout", "rate", "Bench", 4)
    app.run("expense", "add", "Tea", 2, "--category", "Drinks")
    app.run("todo", "rm", ids["A"])
    assert app.names() == ["Milk", "Eggs", "B"]


def test_settings_repairs_the_store(server, open_page):
    page = open_page("/settings")
    page.get_by_role("button", name="Check and repair").click()
    expect(page.get_by_text("Made 7 repairs. Brought back the list “Trip”")).to_be_visible()
    assert server.api("GET", "/check")["ok"]


def test_each_view_words_the_way_past_a_refused_undo(server, open_page):
    page = open_page("/")
    for name in ["Tea", "Jam"]:
        page.get_by_label("New item").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#undo")).to_have_attribute("title", f"Undo: Added “{name}”")
    expect_mark(page, "saved")
    jam = next(item["id"] for item in server.items() if item["name"] == "Jam")
    server.run("todo", "edit", jam, "--name", "Plum jam")
    page.locator("#undo").click()
    expect(page.locator("#toasts")).to_contain_text("by terminal: Renamed an item to “Plum jam”.")
    expect(page.locator("#toasts")).to_contain_text("can be undone in History.")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Added “Tea”")
    page.locator("#undo").click()
    expect(page.get_by_text("Undone: Added “Tea”")).to_be_visible()

    server.api("PATCH", f"/todos/{jam}", {"name": "Fig jam"})
    step = server.json("history")[0]["step"]
    assert f"`keepsake undo --step {step}`" in server.run("undo", status=1).stderr
    server.run("todo", "edit", jam, "--name", "Honey")
    assert f"POST /api/v1/undo with the step {step + 1}" in server.api("POST", "/undo", status=409)["error"]["message"]
