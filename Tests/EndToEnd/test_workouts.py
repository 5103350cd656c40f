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
        sheet.get_by_label(label).first.fill(value)
    sheet.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Start with the timer").click()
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
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("No workouts yet")).to_be_visible()
    page.locator(".toast").get_by_text("Undo").click()
    expect_mark(page, "saved")
    assert logged(server, "day", "exercise") == [("2020-02-02", "Squat"), ("2020-02-02", "Plank")]
    assert "Longest: 1 day" in server.run("workout", "report").stdout


def test_an_exercise_is_found_in_the_catalogue_merged_into_and_charted(server, open_page):
    for day, weight in [("2031-01-06", "60"), ("2031-01-13", "66")]:
        server.run("workout", "log", "<b>Bench", "--date", day, "--reps", "10", "--weight", f"{weight}kg")
    page = open_page("/workouts/exercises", **PHONE)
    expect(page.get_by_text("Bench Press (Barbell)", exact=True)).to_be_hidden()
    page.get_by_role("searchbox").fill("barbell chest bench")
    page.locator("#found button").filter(has=page.get_by_text("Bench Press (Barbell)", exact=True)).click()
    expect(page.locator("#rows .name")).to_have_text(["Bench Press (Barbell)"])
    page.goto("/workouts/exercises")
    page.get_by_role("link", name="<b>Bench").click()
    page.get_by_role("button", name="Merge").click()
    page.get_by_label("Merge into").select_option(label="Bench Press (Barbell)")
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**/workouts")
    page.goto("/workouts/exercises")
    page.get_by_role("link", name="Bench Press (Barbell)").click()
    expect(page.locator(".trend h2")).to_have_text(["Heaviest set66 kg", "Estimated maximum88 kg", "Volume660 kg"])


def test_a_run_a_goal_and_a_weight_show_in_the_report(server, open_page):
    page = open_page("/workouts/history", locale="en-US", **PHONE)
    page.get_by_role("button", name="Log").click()
    for label, value in [("Exercise", "Running"), ("Time", "27:00"), ("Distance (mi)", "3")]:
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(value)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#days .count").last).to_have_text("3 mi · 27:00 · 9:00 /mi")
    page.goto("/workouts/weight")
    page.get_by_role("button", name="Log").click()
    page.keyboard.type("180\n")
    expect(page.locator("#rows .count")).to_have_text("180 lb")
    page.goto("/workouts/report")
    expect(page.locator("#distances .amount")).to_have_text("3 mi · 9:00 /mi")
    expect(page.locator(".streaks .big-figure").first).to_have_text("1")
    page.get_by_label("Weekly goal").select_option("3")
    expect(page.locator(".streaks .big-figure").first).to_have_text("0")
    assert server.json("workout", "report")["weeklyGoal"] == 3


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    entry = server.json("workout", "log", "Squat", "--reps", "5", "--weight", "60")
    server.run("workout", "log", "Running", "--distance", "5km", "--seconds", "25:00", "--date", "yesterday")
    server.run("workout", "weigh", "80")
    routine = server.json("workout", "routines")[0]["id"]
    page = open_page("/workouts", color_scheme=scheme, reduced_motion="reduce", **device)
    pages = [
        "",
        "/history",
        "/report",
        "/exercises",
        "/weight",
        f"/exercises/{entry['exerciseID']}",
        f"/records/{entry['id']}",
    ]
    for path in [*pages, f"/routines/{routine}", f"/run/{routine}"]:
        page.goto("/workouts" + path)
        audit(page)
    page.get_by_role("button", name="Start workout").click()
    audit(page)


def test_the_timer_follows_the_cases_that_it_shares_with_swift(open_page):
    shared = json.loads((Path(__file__).parents[1] / "Fixtures/timer.json").read_text())
    play = """async ({ phases, moments }) => {
        const { Timer } = await import(document.querySelector("script[type=module]").src.replace("training", "timer"));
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
