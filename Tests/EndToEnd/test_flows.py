"""The flows that save, in every engine."""

import pytest
from harness import wait_until
from tab import eventually

KILOGRAMS_PER_POUND = 0.45359237


def stored(server, *fields):
    return [tuple(item[field] for field in fields) for item in server.items()]


def test_adding_ticking_and_editing(server, tab):
    tab.go("/")
    tab.add_items("Milk", "Eggs", "Tea")
    tab.expect_rows("Milk", "Eggs", "Tea")
    tab.expect_mark("saved")
    milk, eggs, _ = server.items()
    tab.click(f"#row-{eggs['id']} [type=checkbox]")
    tab.open_item(milk)
    tab.append("note", "Oat\nTwo litres")
    tab.close_sheet()
    wanted = [("Milk", False, "Oat\nTwo litres"), ("Eggs", True, ""), ("Tea", False, "")]
    eventually(lambda: stored(server, "name", "isChecked", "note"), wanted)
    tab.expect_mark("saved")


@pytest.mark.parametrize("leave", ["history.back()", "location.assign('/today')", "location.reload()"])
def test_an_edit_that_is_left_at_once_is_saved_and_so_are_later_ones(server, tab, leave):
    (eggs,) = server.add("Eggs")
    path = f"/lists/{eggs['listID']}"
    tab.go("/lists")
    tab.go(path)
    tab.open_item(eggs)
    # The page leaves with the last key, before the pause after which typing is saved.
    tab.run(f"() => addEventListener('keyup', (event) => event.key === 'n' && {leave})")
    tab.append("note", "a dozen")
    eventually(lambda: stored(server, "note"), [("a dozen",)])

    tab.go(path)
    tab.add_items("Milk")
    tab.expect_rows("Eggs", "Milk")
    tab.expect_mark("saved")
    assert server.names() == ["Eggs", "Milk"]
    assert tab.count_intents() == 0


@pytest.mark.parametrize("tab", ["webkit"], indirect=True)
def test_a_page_that_was_left_before_its_scripts_ran_saves_after_back(server, tab):
    (eggs,) = server.add("Eggs")
    tab.link.swallowed_ending = "/live.js"
    tab.engine.go(f"{tab.link.url}/lists/{eggs['listID']}")
    tab.centre("#new-item")
    # The page can be drawn before it asks for that script.
    wait_until(lambda: tab.link.has_swallowed)
    tab.link.mend()
    tab.go("/offline")
    tab.run("() => { setTimeout(() => history.back()); }")
    # Only a page with its scripts asks for news. Until then the page may be replaced under any script of ours.
    wait_until(lambda: "/api/v1/events" in tab.link.paths)
    tab.click(f"#row-{eggs['id']} [type=checkbox]")
    eventually(lambda: stored(server, "isChecked"), [(True,)])


def test_edits_made_offline_outlive_their_page_and_arrive_in_order(server, tab):
    (milk,) = server.add("Milk")
    path = f"/lists/{milk['listID']}"
    tab.go(path)
    tab.go_offline(path)
    tab.add_items("Eggs", "Tea")
    tab.click(f"#row-{milk['id']} [type=checkbox]")
    for word in [" oat", " barista"]:
        tab.open_item(milk)
        tab.append("name", word)
        tab.close_sheet()
    tab.expect_rows("Milk oat barista", "Eggs", "Tea")

    tab.go(path)
    tab.expect_rows("Milk oat barista", "Eggs", "Tea")
    tab.expect_mark("waiting")
    assert server.names() == ["Milk"]
    tab.link.mend()
    tab.expect_mark("saved")
    assert stored(server, "name", "isChecked") == [("Milk oat barista", True), ("Eggs", False), ("Tea", False)]


def test_the_player_logs_each_set_once_through_a_reload(server, tab):
    routine = server.api("POST", "/routines", {"name": "Push"}, status=201)["id"]
    for exercise, reps in [("Press", "8"), ("Row", "10")]:
        step = {"exercise": exercise, "reps": reps, "rest": "0"}
        server.api("POST", f"/routines/{routine}/steps", step, status=201)
    path = f"/workouts/run/{routine}"
    tab.go(path)
    tab.click("[data-does=start]")
    # The countdown runs out by itself. Skipping it could come too late, and skip a set.
    tab.until("() => document.querySelector('#player').dataset.kind === 'work'")
    tab.click("[name=weight]")
    tab.type("50")
    tab.click("[data-does=done]")
    tab.go(path)
    tab.expect_texts(".step h2", ["Row"])
    tab.click("[data-does=done]")
    tab.expect_texts("#logged", ["2"])
    tab.expect_mark("saved")
    logged = [(entry["exercise"], entry["reps"], entry["kilograms"]) for entry in server.json("workout", "list")]
    assert logged == [("Press", 8, pytest.approx(50 * KILOGRAMS_PER_POUND)), ("Row", 10, None)]


def test_dragging_a_cards_text_moves_it_and_selects_no_words(server, tab):
    card = server.json("card", "new")["id"]
    text = server.api("POST", f"/cards/{card}/texts", {"text": "Many happy returns"}, status=201)
    tab.go(f"/cards/{card}")
    tab.run("() => document.addEventListener('selectionchange', () => { window.words ||= String(getSelection()) })")
    scale = tab.run("() => document.querySelector('#stage').getScreenCTM().a")
    tab.drag("[data-kind=text] text", 110, 40)
    tab.expect_mark("saved")
    (moved,) = server.json("card", "list")[0]["elements"]
    shift = [(moved["box"][axis] - text["box"][axis]) * scale for axis in "xy"]
    assert shift == pytest.approx([110, 40], abs=2)
    # This ends beyond the card, among the tools.
    tab.drag("[data-kind=text] text", -120, 320)
    tab.expect_mark("saved")
    assert not tab.run("() => window.words")
