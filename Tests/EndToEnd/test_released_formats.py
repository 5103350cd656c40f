"""Stores that released versions wrote. The files in Tests/Fixtures never change."""

import shutil
from pathlib import Path

from pictures import RED, is_near
from PIL import Image


def test_a_store_of_format_1_opens_whole(app, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1.sqlite", app.store)

    def fields(name, *wanted):
        return [tuple(record[field] for field in wanted) for record in app.json(name, "list")]

    assert app.json("check")["unreadable"] == []
    assert fields("todo", "name", "details") == [
        ("Clean", "due 2027-01-31 17:00, every month, high priority, #home"),
        ("Łódź 牛奶", None),
    ]
    assert fields("expense", "amount", "currency", "kind") == [
        ("1200", "JPY", "spending"),
        ("-2000.00", "EUR", "income"),
        ("4.50", "EUR", "spending"),
    ]
    setup = app.json("expense", "setup")
    assert (setup["budget"], setup["rules"][0]["text"]) == ("300.00", "bakery")
    assert fields("workout", "day", "exercise", "reps", "kilograms") == [("2027-01-14", "Lunge", 8, 20)]
    assert app.json("workout", "ratings")["Squat"] == 4 and app.json("workout", "routines")[1]["steps"][0]["reps"] == 8
    app.run("card", "render", fields("card", "id")[0][0], "--to", tmp_path / "card.png")
    assert is_near(Image.open(tmp_path / "card.png").getpixel((450, 700)), RED)

    assert [hit["title"] for hit in app.json("search", "lodz")] == ["Łódź 牛奶"]
    (tmp_path / "bank.csv").write_text("Date,Payee,Amount\n2027-01-14,Bakery,-4.50\n")
    assert app.json("import", tmp_path / "bank.csv")["added"] == 0
    app.run("undo", "--step", next(step["step"] for step in app.json("history") if step["text"].startswith("Deleted")))
    assert "Deleted last" in app.names()


#: What the release imported into format-1-workouts.sqlite. After that, the set of 4 reps was deleted.
WORKOUT_LOGS = [
    """title,start_time,end_time,exercise_title,set_type,weight_kg,weight_lbs,reps,rpe
Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Bench Press (Barbell),warmup,40,,10,
Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Bench Press (Barbell),normal,0,220.462,5,8
Push,"14 Mar 2026, 18:30","14 Mar 2026, 19:35",Bench Press (Barbell),failure,90,,4,
""",
    """Date;Workout Name;Duration (sec);Exercise Name;Set Order;Weight (kg);Reps;Notes;Workout Notes
2026-03-12 07:00:00;Legs;3000;Barbell Squat;Note;;;Low bar;Early
2026-03-12 07:00:00;Legs;3000;Barbell Squat;1;100;5;;Early
2026-03-12 07:00:00;Legs;3000;Barbell Squat;D;100;5;Grind;Early
""",
]


def test_workout_logs_that_the_release_imported_are_filled_in_and_not_doubled(app, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-workouts.sqlite", app.store)
    before, steps = app.json("workout", "list"), app.json("history")
    assert [(entry["workout"], entry["setType"]) for entry in before] == [(None, "normal")] * 4
    assert [len(workout["sets"]) for workout in app.json("workout", "history")] == [2, 2]
    assert app.json("history") == steps
    for log in WORKOUT_LOGS:
        (tmp_path / "log.csv").write_text(log)
        reports = [app.json("import", tmp_path / "log.csv", *options) for options in (["--dry-run"], [], [])]
        assert [(report["added"], report["completed"]) for report in reports] == [(0, 2), (0, 2), (0, 0)]
    after = app.json("workout", "list")
    assert [entry["id"] for entry in after] == [entry["id"] for entry in before]
    assert [(entry["workout"], entry["setType"], round(entry["kilograms"]), entry["note"]) for entry in after] == [
        ("Push", "warmup", 40, ""),
        ("Push", "normal", 100, ""),
        ("Legs", "normal", 100, "Low bar"),
        ("Legs", "drop", 100, "Grind"),
    ]
    workouts = [(one["start"], one["seconds"], one["note"]) for one in app.json("workout", "history")]
    assert workouts == [("18:30", 3900, ""), ("07:00", 3000, "Early")]
