import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from harness import DESKTOP, PHONE, audit, expect_mark
from playwright.sync_api import expect


def open_with_stopped_clock(open_page, **options):
    page = open_page("/workouts", **options)
    page.clock.install(time=datetime(2031, 5, 4, 22, 0, tzinfo=UTC))
    page.clock.pause_at(datetime(2031, 5, 4, 23, 0, tzinfo=UTC))
    return page


def logged(server, *fields):
    return [tuple(entry[field] for field in fields) for entry in server.json("workout", "list")]


def test_the_whole_routine_with_a_reload_logs_each_exercise_once(server, open_page):
    page = open_with_stopped_clock(open_page, timezone_id="Asia/Tokyo", **PHONE)
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Start workout").click()
    page.clock.fast_forward(5_000 + 30_000 + 10_000 + 12_000)
    expect(page.get_by_role("timer")).to_have_text("18")
    page.reload()
    expect(page.get_by_role("heading", name="Step Up")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("18")

    page.get_by_label("Pause").click()
    page.clock.fast_forward(600_000)
    page.get_by_label("Add 15 seconds").click()
    expect(page.get_by_role("timer")).to_have_text("33")
    page.get_by_label("Pause").click()
    page.clock.fast_forward(600_000)
    expect(page.get_by_text("Logged: 4 of 4")).to_be_visible()
    page.reload()
    for name, stars in [("Burpee", 4), ("Squat", 2), ("Squat", 2)]:
        page.get_by_role("group", name=f"Rating of {name}").get_by_label(f"{stars} of 5").click()
    expect_mark(page, "saved")
    assert logged(server, "exercise", "seconds") == [("Squat", 30), ("Step Up", 45), ("Burpee", 30), ("Sun Salute", 30)]
    assert set(logged(server, "day")) == {("2031-05-05",)}
    assert server.json("workout", "ratings") == {"Squat": 0, "Step Up": 0, "Burpee": 4, "Sun Salute": 0}


def test_a_routine_of_ones_own_with_counted_steps(server, open_page):
    page = open_page("/workouts")
    page.get_by_role("button", name="New routine").click()
    page.keyboard.type("Push\n")
    page.get_by_label("Rounds").fill("3")
    page.get_by_role("button", name="Add a step").click()
    sheet = page.get_by_role("dialog")
    for label, value in [("Exercise", "Press"), ("Reps", "8"), ("Weight", "40"), ("Rest after it", "0")]:
        sheet.get_by_label(label).fill(value)
    sheet.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Start workout").click()
    for action in ["Skip", "Done", "Back"]:
        page.get_by_label(action, exact=True).click()
    page.get_by_label("Reps").fill("7x")
    page.get_by_label("Done", exact=True).click()
    page.get_by_label("Reps").fill("7")
    for action in ["Done", "Skip", "Done"]:
        page.get_by_label(action, exact=True).click()
    expect(page.get_by_text("Logged: 2 of 3")).to_be_visible()
    expect_mark(page, "saved")
    assert logged(server, "reps", "kilograms") == [(7, 40), (7, 40)]


def test_a_workout_that_was_left_waits_and_logs_nothing(server, open_page):
    page = open_with_stopped_clock(open_page)
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Start workout").click()
    page.clock.fast_forward(5_000 + 12_000)
    page.go_back()
    page.clock.fast_forward(86_400_000)
    page.get_by_role("link", name="Start").click()
    expect(page.get_by_role("timer")).to_have_text("18")
    expect(page.get_by_label("Pause")).to_have_attribute("aria-pressed", "true")
    assert logged(server, "exercise") == []


def test_a_second_tab_follows_the_workout_and_closing_it_sets_nothing_back(server, open_page):
    page = open_page("/workouts")
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Start workout").click()
    page.get_by_label("Pause").click()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Pause")).to_have_attribute("aria-pressed", "true")
    page.evaluate("for (const does of ['skip', 'skip', 'pause']) document.querySelector(`[data-does=${does}]`).click()")
    expect(other.get_by_role("heading", name="Step Up")).to_be_visible()
    other.goto("/workouts")
    page.reload()
    expect(page.get_by_role("heading", name="Step Up")).to_be_visible()


def test_a_set_that_is_refused_is_not_counted_as_logged(server, open_page):
    routine = server.api("POST", "/routines", {"name": "Push"}, status=201)["id"]
    for exercise in ["Press", "Row"]:
        server.api("POST", f"/routines/{routine}/steps", {"exercise": exercise, "reps": "8", "rest": "0"}, status=201)
    page = open_page(f"/workouts/run/{routine}")
    page.get_by_role("button", name="Start workout").click()
    server.api("POST", "/undo")
    for action in ["Skip", "Done", "Done"]:
        page.get_by_label(action, exact=True).click()
    expect_mark(page, "failed")
    expect(page.get_by_text("Logged: 1 of 2")).to_be_visible()


def test_no_tap_is_lost_while_the_scripts_load(open_page):
    page = open_page("/workouts", service_workers="block")
    page.route("**/timer.js", lambda route: (page.wait_for_timeout(700), route.continue_()))
    page.get_by_role("link", name="Start").click()
    page.get_by_role("button", name="Start workout").click()
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_past_day_is_added_to_deleted_and_brought_back(server, open_page):
    server.run("workout", "log", "Squat", "--date", "2020-02-02")
    page = open_page("/workouts/history")
    page.get_by_role("button", name="Add to this day").click()
    page.keyboard.type("Plank\n")
    expect(page.locator("#days .name")).to_have_text(["Squat", "Plank"])
    page.get_by_role("button", name="Delete day").click()
    expect(page.get_by_text("No workouts yet")).to_be_visible()
    page.locator(".toast").get_by_text("Undo").click()
    expect_mark(page, "saved")
    assert logged(server, "day", "exercise") == [("2020-02-02", "Squat"), ("2020-02-02", "Plank")]
    assert "Longest: 1 day" in server.run("workout", "report").stdout


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    server.run("workout", "log", "Squat", "--reps", "5")
    routine = server.json("workout", "routines")[0]["id"]
    page = open_page("/workouts", color_scheme=scheme, reduced_motion="reduce", **device)
    for path in ["", "/history", "/report", f"/routines/{routine}", f"/run/{routine}"]:
        page.goto("/workouts" + path)
        audit(page)
    page.get_by_role("button", name="Start workout").click()
    audit(page)


def test_the_timer_follows_the_cases_that_it_shares_with_swift(open_page):
    shared = json.loads((Path(__file__).parents[1] / "Fixtures/timer.json").read_text())
    play = """async ({ phases, moments }) => {
        const { Timer } = await import(document.querySelector("script[type=module]").src.replace("app.js", "timer.js"));
        let finished = [];
        const position = { index: 0, start: 0, added: 0, pausedAt: null };
        const timer = new Timer(phases, position, (index, seconds, end) => finished.push([index, seconds, end / 1000]));
        return moments.map(({ at, action }) => {
            Date.now = () => at * 1000;
            finished = [];
            timer.catchUp();
            if (action !== "wait") timer[action === "pause" ? "togglePause" : action]();
            return { at, action, index: position.index, elapsed: timer.elapsed / 1000, finished };
        });
    }"""
    page = open_page("/workouts")
    for moments in shared["cases"].values():
        assert page.evaluate(play, {"phases": shared["phases"], "moments": moments}) == moments
