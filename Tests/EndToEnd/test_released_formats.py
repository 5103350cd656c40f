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
