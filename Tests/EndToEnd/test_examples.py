"""The separate package in Examples, which scripts/test has built."""

import json
import os
import plistlib
import subprocess
import uuid
from datetime import datetime
from pathlib import Path

BUILT = Path(__file__).parents[2] / "Examples/.build/debug"


def run(program, *words, home):
    environment = {**os.environ, "CFFIXED_USER_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    return subprocess.check_output([BUILT / program, *words], cwd=home, env=environment, text=True)


def test_the_guide_prints_what_its_comments_say(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/library.md").read_text()
    promised = [line.split("// prints ")[1] for line in guide.splitlines() if "// prints " in line]
    assert run("Guide", tmp_path, home=tmp_path).splitlines() == promised != []


def test_the_readme_example_keeps_its_items(tmp_path):
    assert [run("Readme", home=tmp_path) for _ in range(2)] == ["[true]\n", "[true, false]\n"]


def test_the_tutorial_apps_keep_their_own_formats(tmp_path):
    ids = [str(uuid.uuid4()).upper() for _ in range(4)]
    day, short_row = [ids[1], datetime(2026, 3, 1, 9), ["Burpee"]], [ids[2]]
    transform = {"size": [250, 180], "offset": [0, 0], "rotation": {"degrees": 5}}
    early_card = json.dumps({"id": ids[3], "imageElements": [{"transform": transform, "frame": 3}]})
    (tmp_path / "Checklist.plist").write_bytes(plistlib.dumps([{"id": ids[0], "name": "Milk", "isChecked": True}]))
    (tmp_path / "history.plist").write_bytes(plistlib.dumps([day, short_row], fmt=plistlib.FMT_BINARY))
    (tmp_path / f"{ids[3]}.rwcard").write_text(early_card)

    run("TutorialApps", tmp_path, "example", home=tmp_path)
    assert run("TutorialApps", tmp_path, "example", home=tmp_path).splitlines() == [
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
