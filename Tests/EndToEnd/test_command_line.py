import plistlib
import re
import resource
import shlex
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest


def test_items_by_id_prefix(app):
    assert app.items() == []
    milk, eggs, tea = (app.json("todo", "add", name)["id"] for name in ["Milk", "Eggs", "Tea"])
    app.run("todo", "done", milk[:8].lower())
    app.run("todo", "edit", eggs, "--name", "Six eggs", "--due=2030-01-31")
    app.run("todo", "move", tea, "--before", milk)
    listed = app.json("todo", "list")
    assert [(item["list"], item["name"], item["due"]) for item in listed] == [
        ("To do", "Tea", None),
        ("To do", "Six eggs", "2030-01-31"),
    ]
    app.run("todo", "undone", milk)
    app.run("todo", "rm", tea)
    assert app.names() == ["Milk", "Six eggs"]
    assert "Deleted “Tea”" in app.run("undo").stdout
    app.run("redo")
    assert app.json("check")["records"] == 3


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("todo add ' '", 1, "blank"),
        ("todo add Milk --due soon", 1, "YYYY-MM-DD"),
        ("todo done ffff", 1, "No item"),
        ("todo list --list Nope", 1, "no list"),
        ("undo", 1, "nothing to undo"),
        ("import nowhere.plist", 1, "no file"),
        ("tood", 2, "Did you mean todo"),
        ("todo add", 2, "NAME is missing"),
        ("todo add Buy milk", 2, "quotation marks"),
        ("todo list --al", 2, "--all"),
        ("serve --port 70000", 2, "--port"),
        ("export --format doc --to x", 2, "checklist-plist"),
    ],
)
def test_refusals_name_their_cause(app, line, status, cause):
    done = app.run(*shlex.split(line), status=status)
    assert cause in done.stderr
    assert done.stdout == ""
    assert app.items() == []


def test_every_command_has_help_with_examples_that_parse(app):
    assert re.fullmatch(r"keepsake \d+\.\d+\.\d+\n", app.run("--version").stdout)
    table = app.run("--help").stdout.split("Commands:")[1].split("\n\n")[0]
    commands = re.findall(r"^  ([a-z-]+(?: [a-z-]+)?)", table, re.M)
    assert "todo add" in commands
    for command in commands:
        examples = re.findall(r"^  keepsake ([^>\n]*)", app.run(*command.split(), "--help").stdout, re.M)
        assert examples, command
        for example in examples:
            app.run(*shlex.split(example), "--help")
    assert not app.store.exists()


def test_completion_comes_from_the_declarations(app):
    assert app.run("__complete", "todo", "un").stdout.split() == ["undone", "uncheck-all"]
    assert app.run("__complete", "export", "--format", "check").stdout.split() == ["checklist-plist"]


def test_users_text_cannot_steer_the_terminal(app):
    app.run("todo", "add", "--", "--red \x1b[31m\nline")
    assert "--red  [31m line" in app.run("todo", "list").stdout


def test_processes_that_create_and_write_at_once_lose_nothing(app):
    names = [f"Item {number:02}" for number in range(40)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: app.run("todo", "add", name), names))
    assert sorted(app.names()) == names
    assert len(app.json("todo", "lists")) == 1


def test_a_foreign_database_is_left_untouched(app):
    with closing(sqlite3.connect(app.store)) as database:
        database.execute("CREATE TABLE theirs (value)")
    before = app.store.read_bytes()
    assert "another program" in app.run("todo", "add", "Milk", status=1).stderr
    assert app.store.read_bytes() == before
    assert list(app.store.parent.iterdir()) == [app.store]


def test_a_write_that_does_not_fit_is_reported_and_changes_nothing(app, tmp_path):
    app.run("todo", "add", "Milk")
    large = tmp_path / "large.plist"
    large.write_bytes(plistlib.dumps([{"name": f"Item {n}", "isChecked": False} for n in range(3000)]))
    done = app.run(
        "import", large, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2)
    )
    assert "is full" in done.stderr
    assert app.names() == ["Milk"]


def test_check_shows_a_damaged_record_and_discards_it_on_request(app):
    milk = app.json("todo", "add", "Milk")["id"]
    app.run("todo", "add", "Eggs")
    app.sql("UPDATE records SET body = replace(body, 'Milk', 'Silk')")
    assert [record["id"] for record in app.json("check", status=1)["unreadable"]] == [milk]
    assert app.names() == ["Eggs"]
    assert app.json("check", "--discard", milk)["ok"]
