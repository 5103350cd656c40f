"""The set table: on a phone, in the terminal and through the API."""

import json
import uuid
from pathlib import Path

import pytest
from harness import DESKTOP, PHONE, audit, expect_mark, go_offline
from playwright.sync_api import expect
from tab import eventually

BENCH, PRESS, PUSHDOWN = "Bench Press (Barbell)", "Shoulder Press (Dumbbell)", "Triceps Pushdown"


def add_push_day(app):
    app.env["LANG"] = "en_GB.UTF-8"
    app.run("workout", "log", BENCH, "--reps", "6", "--weight", "61.25kg", "--date", "yesterday")
    for exercise, sets, reps, weight in [
        (BENCH, 3, "8", "75kg"),
        (PRESS, 2, "8-10", "20kg"),
        (PUSHDOWN, 2, "12", "30kg"),
    ]:
        app.run("workout", "add-step", "Push", exercise, "--sets", sets, "--reps", reps, "--weight", weight)


def pushed(app):
    sets = [entry for entry in app.json("workout", "list") if entry["workout"] == "Push"]
    return [(entry["exercise"], entry["setType"], entry["reps"], entry["kilograms"]) for entry in sets]


def block(page, exercise):
    return page.get_by_role("region", name=exercise)


def tick(page, exercise, *rows):
    for row in rows:
        button = block(page, exercise).get_by_role("button", name="Done").nth(row)
        button.tap()
        expect(button).to_have_attribute("aria-pressed", "true")


def start_push(page):
    page.locator(".routine", has_text="Push").get_by_role("button", name="Start").click()
    expect(block(page, BENCH)).to_be_visible()


@pytest.fixture
def phone(server, open_page):
    add_push_day(server)
    page = open_page("/workouts", **PHONE)
    start_push(page)
    return page


class TestBehindALink:
    @pytest.fixture
    def server(self, app):
        app.options = ["--public-url", "http://127.0.0.1"]
        add_push_day(app)
        app.serve()
        return app

    def test_a_push_day_with_a_swap_a_warm_up_and_a_reload_partly_offline(self, server, pair):
        page = pair("Pocket")
        page.goto("/workouts")
        start_push(page)
        bench = block(page, BENCH)
        expect(bench.locator(".aims").first).to_have_text("Target 8 × 75last 6 × 61.25")
        bench.get_by_role("button", name="Add a warm-up").tap()
        bench.get_by_label("Weight").first.fill("40")
        tick(page, BENCH, 0, 1)
        expect(page.get_by_role("timer")).to_be_in_viewport()
        expect_mark(page, "saved")

        go_offline(page, "/workouts/now")
        bench.get_by_label("Weight").nth(2).fill("77,5")
        tick(page, BENCH, 2)
        page.reload()
        expect(page.get_by_text("3 of 8 sets")).to_be_visible()
        expect(page.get_by_role("timer")).to_be_in_viewport()
        expect(bench.locator(".plates")).to_contain_text("25 + 2.5 + 1.25")
        bench.get_by_label("Reps").nth(3).fill("6")
        tick(page, BENCH, 3)
        block(page, PRESS).get_by_label("Options").tap()
        page.get_by_role("button", name="Swap").tap()
        page.get_by_role("searchbox").fill("arnold")
        page.get_by_role("button", name="Arnold Press").tap()
        block(page, "Arnold Press").get_by_label("Weight").first.fill("16")
        tick(page, "Arnold Press", 0)
        assert len(pushed(server)) == 2

        page.link.mend()
        tick(page, "Arnold Press", 1)
        page.get_by_role("button", name="Finish").tap()
        expect(page.locator(".streaks .big-figure")).to_contain_text(["min", "1,941 kg", "5"])
        assert pushed(server) == [
            (BENCH, "warmup", 8, 40),
            (BENCH, "normal", 8, 75),
            (BENCH, "normal", 8, 77.5),
            (BENCH, "normal", 6, 77.5),
            *[("Arnold Press", "normal", 8, 16)] * 2,
        ]
        expect(page.locator("#bests .detail")).to_have_text("8 × 77.5 kg")
        expect(page.locator("#ratings .field")).to_have_text([BENCH, "Arnold Press"])
        page.get_by_role("button", name="Update the routine").tap()
        expect(page.locator("#update")).to_be_empty()
        steps = server.json("workout", "routines")[1]["steps"]
        assert [(step["sets"], step["kilograms"]) for step in steps] == [(3, 77.5), (2, 16)]

    def test_a_whole_workout_offline_and_a_browser_that_was_closed(self, server, pair):
        page = pair("Pocket")
        go_offline(page, "/workouts/now")
        page.goto("/workouts")
        start_push(page)
        tick(page, BENCH, 0, 1)
        again = page.context.new_page()
        link = page.link
        page.close()
        again.goto("/workouts")
        again.get_by_role("link", name="Resume").tap()
        tick(again, BENCH, 2)
        again.get_by_role("button", name="Finish").tap()
        expect(again.locator("#ended .big-figure").nth(1)).to_have_text("1,800 kg")
        link.mend()
        again.wait_for_url("**/workouts/records/*")
        assert pushed(server) == [(BENCH, "normal", 8, 75)] * 3

    def test_a_second_tab_follows_offline_without_waiting_for_a_retry(self, pair):
        page = pair("Pocket")
        page.goto("/workouts")
        start_push(page)
        other = page.context.new_page()
        other.goto(page.url)
        expect_mark(other, "saved")
        # Its next attempt to reach the server never ends.
        other.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
        page.link.cut()
        tick(page, BENCH, 0)
        expect(other.get_by_text("1 of 7 sets")).to_be_visible()


def test_a_bounce_of_the_thumb_takes_no_set_back(phone):
    done = block(phone, BENCH).get_by_role("button", name="Done").first
    done.evaluate("button => { performance.now = () => 1; button.click(); button.click(); }")
    expect(done).to_have_attribute("aria-pressed", "true")


def test_discarding_sets_that_are_done_asks_first(server, phone):
    tick(phone, BENCH, 0)
    phone.once("dialog", lambda question: question.dismiss())
    phone.get_by_role("button", name="Discard workout").tap()
    tick(phone, BENCH, 1)
    phone.once("dialog", lambda question: question.accept())
    phone.get_by_role("button", name="Discard workout").tap()
    phone.wait_for_url("**/workouts")
    expect_mark(phone, "saved")
    assert pushed(server) == []


def test_each_planned_set_takes_one_tap_and_a_second_takes_it_back(server, phone):
    for exercise, rows in [(BENCH, [0, 1, 2]), (PRESS, [0, 1])]:
        tick(phone, exercise, *rows)
    block(phone, BENCH).get_by_role("button", name="Done").last.tap()
    expect_mark(phone, "saved")
    assert pushed(server) == [(BENCH, "normal", 8, 75)] * 2 + [(PRESS, "normal", 8, 20)] * 2
    phone.get_by_role("button", name="Undo").tap()
    expect(phone.get_by_text("5 of 7 sets")).to_be_visible()


def test_a_figure_that_cannot_be_read_is_not_ticked_past(server, phone):
    weight = block(phone, BENCH).get_by_label("Weight").first
    weight.fill("7o")
    block(phone, BENCH).get_by_role("button", name="Done").first.tap()
    expect(weight).to_be_focused()
    weight.fill("70")
    tick(phone, BENCH, 0)
    expect_mark(phone, "saved")
    assert pushed(server) == [(BENCH, "normal", 8, 70)]


def test_sets_and_exercises_are_marked_moved_linked_and_removed(server, phone):
    tick(phone, BENCH, 0, 1)
    tick(phone, PRESS, 0)
    block(phone, BENCH).get_by_role("button", name="Set 2").tap()
    phone.get_by_label("Type").select_option("failure")
    phone.get_by_label("Effort").select_option("9.5")
    phone.get_by_label("Note").fill("<i>Shaky")
    phone.get_by_role("button", name="Move up").tap()
    expect(block(phone, BENCH).locator(".remarks").first).to_have_text("RPE 9.5 · <i>Shaky")
    block(phone, PRESS).get_by_label("Options").tap()
    phone.get_by_label("Superset with the next").check()
    phone.get_by_role("button", name="Move up").tap()
    block(phone, PUSHDOWN).get_by_label("Options").tap()
    phone.get_by_role("button", name="Remove exercise").tap()
    expect(phone.locator(".block h2")).to_have_text([PRESS, BENCH])
    expect_mark(phone, "saved")
    sets = [
        (entry["setType"], entry["effort"], entry["note"], entry["superset"])
        for entry in server.json("workout", "list")
    ]
    assert sets[:3] == [("normal", None, "", 1), ("failure", 9.5, "<i>Shaky", 1), ("normal", None, "", 1)]


def test_the_terminal_and_the_page_share_one_workout(server, phone):
    server.run("workout", "tick", "--weight", "80kg")
    expect(block(phone, BENCH).get_by_label("Weight").last).to_have_value("80")
    tick(phone, BENCH, 1)
    expect_mark(phone, "saved")
    server.run("workout", "swap", BENCH, "Push Up")
    server.run("workout", "add-set", "push up", "--set-type", "drop", "--reps", "20")
    server.run("workout", "tick", "--set", "4")
    assert "→ 8 reps" in server.run("workout", "now").stdout
    assert "New best: Bench Press (Barbell), 8 × 80 kg" in server.run("workout", "finish").stdout
    expect(phone.get_by_text("No workout is under way")).to_be_visible()
    assert pushed(server) == [(BENCH, "normal", 8, 80)] * 2 + [("Push Up", "drop", 20, None)]
    wanted = {"kilograms": 80, "estimatedMax": pytest.approx(80 * 38 / 30), "volume": 1280}
    assert {key: server.json("workout", "progress", BENCH)[1][key] for key in wanted} == wanted


def test_a_script_logs_a_workout_and_a_misspelt_key_is_refused(server):
    workout = "/workouts/records/" + server.api("POST", "/workouts/records", {"name": "Push"}, status=201)["id"]
    row = {"id": str(uuid.uuid4()), "reps": 5, "kilograms": 50, "isDone": True}
    for change, status in [({"weight": 50}, 400), ({"id": None}, 400), ({}, 200), ({}, 200)]:
        blocks = [{"id": str(uuid.UUID(int=1)), "exercise": "Dip", "rows": [row | change]}]
        server.api("PATCH", workout + "/table", {"blocks": blocks}, status=status)
    assert server.api("POST", workout + "/finish", {"seconds": 1800})["workout"]["volume"] == 250
    assert pushed(server) == [("Dip", "normal", 5, 50)]
    server.api("GET", "/workouts/now", status=404)


def test_a_tick_in_every_engine(server, tab):
    add_push_day(server)
    server.run("workout", "start", "--routine", "Push")
    tab.go("/workouts/now")
    tab.click(".next [data-does=tick]")
    tab.expect_texts("#done-count", ["1"])
    eventually(lambda: pushed(server), [(BENCH, "normal", 8, 75)])


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    add_push_day(server)
    page = open_page("/workouts", color_scheme=scheme, reduced_motion="reduce", **device)
    start_push(page)
    page.get_by_role("button", name="Done").first.click()
    audit(page)
    page.get_by_role("button", name="Add an exercise").click()
    page.get_by_role("searchbox").fill("curl")
    audit(page)


def test_the_table_follows_the_cases_that_it_shares_with_swift(open_page):
    shared = json.loads((Path(__file__).parents[1] / "Fixtures/set-table.json").read_text())
    play = """async ({ exercises, example }) => {
        const rules = await import(document.querySelector("script[type=module]").src.replace("training", "set-table"));
        const blockOf = (exercise) => {
            const last = exercises[exercise].last.map((set) => set.split(" "))
                .map(([setType, reps, weight]) => ({ setType, reps: +reps, kilograms: +weight }));
            return { ...rules.blockOf({ exercise, measure: "reps", last }), rest: exercises[exercise].rest };
        };
        const table = { blocks: example.blocks.map(blockOf) };
        const rests = [];
        for (const [action, offset, which, weight] of example.edits) {
            const block = table.blocks[offset];
            const row = action === "next" ? rules.nextSet(table) : block.rows[which];
            if (action === "add" || action === "warm") rules.addSet(block, action === "add" ? "normal" : "warmup");
            else if (action === "link") block.isLinked = true;
            else if (action === "swap") rules.swap(table, block, blockOf(which));
            else if (action === "weigh") rules.setWeight(block, row, weight);
            else rests.push(rules.restAfter(table, Object.assign(row, { isDone: true })));
        }
        const figures = (set) => `${set.reps ?? 0} ${set.kilograms ?? 0}`;
        const rows = table.blocks.flatMap((block) => block.rows.map((row) => {
            const last = rules.lastResult(block, row);
            const words = [block.exercise, row.setType, figures(row), last && `(${figures(last)})`];
            return [...words, row.isDone && "done"].filter(Boolean).join(" ");
        }));
        return { ...example, rows, rests };
    }"""
    load = """async ({ weight, unit }) => {
        const { load } = await import(document.querySelector("script[type=module]").src.replace("training", "plates"));
        const gym = unit === "kg" ? [20, [25, 20, 15, 10, 5, 2.5, 1.25]] : [45, [45, 35, 25, 10, 5, 2.5]];
        return { weight, unit, ...load(weight, ...gym) };
    }"""
    page = open_page("/workouts")
    for example in shared["cases"].values():
        assert page.evaluate(play, {"exercises": shared["exercises"], "example": example}) == example
    assert [page.evaluate(load, example) for example in shared["plates"]] == shared["plates"]
