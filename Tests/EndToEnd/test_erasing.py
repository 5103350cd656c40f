from harness import wait_until


def holding(folder, text):
    return {path for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()}


def test_erasing_names_the_copies_that_keep_the_text_and_removes_them_if_asked(app, tmp_path):
    secret = app.json("todo", "add", "Surprise party")
    app.run("todo", "add", "Milk")
    own, backups = tmp_path / "store.sqlite.before-restore-of-mine", tmp_path / "store.sqlite-backups"
    app.run("backup", own)
    app.run("restore", own)
    app.serve()
    wait_until(lambda: any(backups.glob("*.sqlite")))
    app.kill()
    for name in ["store.sqlite-backups/2020-01-01.sqlite", "store.sqlite.before-migration-2", "store.sqlite.damaged-1"]:
        app.run("backup", tmp_path / name)
    (tmp_path / "store.sqlite.damaged-1-wal").write_text("Surprise party")
    (backups / ".keepsake-killed.tmp-wal").write_text("Surprise party")
    app.run("todo", "rm", secret["id"])

    said = app.run("history", "--erase").stderr
    copies = holding(tmp_path, "Surprise") - {own}
    assert len(copies) == 7 and all(f"{path}\n" in said for path in copies) and "--remove-backups" in said

    app.run("history", "--remove-backups", status=2)
    app.run("history", "--erase", "--remove-backups")
    assert holding(tmp_path, "Surprise") == {own}
    [fresh] = backups.iterdir()
    assert [item["name"] for item in app.json("--store", fresh, "todo", "list")] == ["Milk"]
