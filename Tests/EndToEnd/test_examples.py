"""The separate package in Examples, which scripts/test has built with and without the main actor as the default."""

import json
import os
import plistlib
import sqlite3
import subprocess
import uuid
import zlib
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "Sources/KeepsakeStore"
GUIDES = sorted(page.name for page in (LIBRARY / "KeepsakeStore.docc").glob("*.md") if page.stem != "KeepsakeStore")


@pytest.fixture(params=["debug", "main-actor"])
def built(request):
    return ROOT / "Examples/.build" / request.param


@pytest.fixture
def run(built, tmp_path):
    def run(program, *words, status=0):
        environment = {**os.environ, "CFFIXED_USER_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
        result = subprocess.run(
            [built / program, *words], cwd=tmp_path, env=environment, text=True, capture_output=True, timeout=120
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout.splitlines()

    return run


@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_prints_what_its_comments_say(run, tmp_path, name):
    guide = (LIBRARY / "KeepsakeStore.docc" / name).read_text()
    promised = [line.split("// prints ")[1] for line in guide.splitlines() if "// prints " in line]
    assert run("Guide", tmp_path, name) == promised != []
    assert f"KeepsakeStore.docc/{name}" in (ROOT / "README.md").read_text()


def test_the_readme_example_keeps_its_items(run):
    assert [run("Readme") for _ in range(2)] == [["[true]"], ["[true, false]"]]


def test_the_privacy_manifest_is_built_into_the_library():
    manifest = next((ROOT / "Examples/.build/debug").glob("Keepsake_KeepsakeStore.*/**/PrivacyInfo.xcprivacy"))
    uses = plistlib.loads(manifest.read_bytes())["NSPrivacyAccessedAPITypes"]
    assert [use["NSPrivacyAccessedAPITypeReasons"] for use in uses] == [["C617.1"], ["CA92.1"]]


def numbered(number):
    return f"{number:04}0000-0000-0000-0000-000000000000"


def recipe(number, book, name, minutes, *ingredients, **others):
    parts = [{"name": name, "aisle": aisle, "price": price} for name, aisle, price in ingredients]
    fixed = {"course": "main", "tags": ["vegan"], "amount": 4, "unit": "portions"}
    own = {"id": numbered(number), "bookID": numbered(book), "name": name, "minutes": minutes, "ingredients": parts}
    return {**fixed, **own, **others}


@pytest.fixture
def cookbook(run, tmp_path):
    export = {
        "books": [{"id": numbered(1), "title": "Soups"}, {"id": numbered(2), "title": "Snacks"}],
        "recipes": [
            recipe(11, 1, "Miso", 10, ("Tofu", "Chilled", 2.1), ("Leek", "Greens", 0.1)),
            recipe(12, 1, "Żurek", 90, ("Sausage", "Chilled", 4), tags=[]),
            recipe(13, 2, "Instant miso", 3, ("Chives", "Greens", 0.2), variantOf=numbered(11)),
            recipe(14, 3, "Toast", 5),
        ],
    }
    (tmp_path / "export.json").write_text(json.dumps(export))
    run("Recipes", "store", "import", "export.json")
    return lambda *words, status=0: run("Recipes", "store", *words, status=status)


def test_the_recipe_app_finds_and_adds_up(cookbook):
    assert cookbook("books") == ["Soups: 2", "Snacks: 1", "Recovered 0003: 1"]
    assert cookbook("quick", "vegan") == ["Instant miso", "Miso", "Toast"]
    assert cookbook("quick", "vegan", "TOF") == ["Miso"]
    assert cookbook("costs", "30") == ["Chilled: 2.1", "Greens: 0.3"]


def test_the_recipe_app_keeps_its_rules(cookbook):
    assert "would share the unique value “name”" in cookbook("rename", "Miso", "żurek", status=1)[0]
    assert "A recipe has a name" in cookbook("rename", "Miso", "", status=1)[0]
    cookbook("plan", "Żurek", "Monday")
    assert "in “meals” belongs to it" in cookbook("remove-book", "soups", status=1)[0]
    assert cookbook("undo") == ["Plan Żurek"]
    cookbook("remove-book", "soups")
    assert cookbook("show", "Instant miso") == ["Instant miso, main, 4 portions"]
    assert cookbook("undo") == ["Delete soups"]
    assert cookbook("show", "Instant miso") == ["Instant miso, main, 4 portions, a variant"]
    assert cookbook("check") == []


def test_the_recipe_app_keeps_a_course_that_it_does_not_know(cookbook, tmp_path):
    with closing(sqlite3.connect(tmp_path / "store")) as database, database:
        database.create_function("crc", 1, lambda body: zlib.crc32(body.encode()))
        database.execute("""UPDATE records SET body = replace(body, '"main"', '"brunch"')""")
        database.execute("UPDATE records SET checksum = crc(body)")
    cookbook("rename", "Toast", "Rye toast")
    assert cookbook("show", "Rye toast") == ["Rye toast, other, 4 portions"]
    with closing(sqlite3.connect(tmp_path / "store")) as database:
        assert '"brunch"' in database.execute("SELECT body FROM records WHERE body LIKE '%Rye%'").fetchone()[0]


def test_the_recipe_app_shows_only_changes_to_its_own_result(cookbook, built, tmp_path):
    command = [built / "Recipes", tmp_path / "store", "watch", "vegan"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watch:
        try:
            assert watch.stdout.readline() == "Instant miso, Miso, Toast\n"
            cookbook("rename", "Żurek", "Sour soup")
            cookbook("rename", "Toast", "Bagel")
            assert watch.stdout.readline() == "Bagel, Instant miso, Miso\n"
        finally:
            watch.kill()


def test_the_tutorial_apps_keep_their_own_formats(run, tmp_path):
    ids = [str(uuid.uuid4()).upper() for _ in range(4)]
    day, short_row = [ids[1], datetime(2026, 3, 1, 9), ["Burpee"]], [ids[2]]
    transform = {"size": [250, 180], "offset": [0, 0], "rotation": {"degrees": 5}}
    early_card = json.dumps({"id": ids[3], "imageElements": [{"transform": transform, "frame": 3}]})
    (tmp_path / "Checklist.plist").write_bytes(plistlib.dumps([{"id": ids[0], "name": "Milk", "isChecked": True}]))
    (tmp_path / "history.plist").write_bytes(plistlib.dumps([day, short_row], fmt=plistlib.FMT_BINARY))
    (tmp_path / f"{ids[3]}.rwcard").write_text(early_card)

    run("TutorialApps", tmp_path, "example")
    assert run("TutorialApps", tmp_path, "example") == [
        'Checklist: ["Milk", "Water the plants", "Water the plants"]',
        "Expenses: 7",
        'Workouts: [["Squat"], ["Squat"], ["Burpee"]] rated 5000',
        'Cards: [[], ["Thank you"], ["Thank you"]]',
        "Record history.plist[3] in “history.plist” cannot be read: “[1]” is missing.",
    ]
    assert plistlib.loads((tmp_path / "history.plist").read_bytes())[2:] == [day, short_row]
    assert plistlib.loads((tmp_path / "Checklist.plist").read_bytes())[1].keys() == {"id", "name", "isChecked"}
    assert (tmp_path / f"{ids[3]}.rwcard").read_text() == early_card
    assert len(list(tmp_path.glob("*.rwcard*"))) == 3


def test_each_app_tells_its_screens_of_changes(run):
    assert run("Screens", "store") == [
        'List: ["Oat"]',
        'List: ["Oat", "Eggs"]',
        "Form: “Oat”, saved",
        "Form: “Oat ”, saved",
        "Form: “”, A name cannot be blank. Type at least one character.",
        "Form: “Oat milk”, saved",
        'List: ["Oat milk", "Eggs"]',
        'Spent: ["0.00"]',
        'Spent: ["4.50"]',
        'Spent: ["-4.50"]',
        "Trained: []",
        'Trained: ["Squat"]',
        'Trained: ["Squat", "Step Up"]',
        'Cards: ["Thanks"]',
        'Cards: ["Thanks for the milk"]',
        'Found: ["Oat milk", "Milk", "Thanks for the milk"]',
        'Found: ["Oat milk", "Milk"]',
        "Sound: true",
    ]
