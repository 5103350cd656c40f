"""The store's file when others get in its way: a copied backup, a suspended command, a full disk."""

import fcntl
import json
import shlex
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from harness import BINARY


@pytest.mark.parametrize("replace", ["kill and copy", "move"])
def test_a_log_is_never_applied_to_a_backup(server, tmp_path, replace):
    server.add("Kept")
    server.run("backup", tmp_path / "backup")
    for number in range(6):
        server.add(*(f"Later {number} {line} {'x' * 200}" for line in range(400)))
    backup, log = (tmp_path / "backup").read_bytes(), Path(f"{server.store}-wal")
    if replace == "move":
        (tmp_path / "backup").rename(server.store)
        assert "log of another file" in server.request("POST", "/api/v1/todos", {"name": "Lost"}).text
    else:
        server.kill()
        shutil.copyfile(tmp_path / "backup", server.store)
    logged = log.read_bytes()
    assert "move the -wal and -shm files away" in server.run("todo", "add", "Lost", status=1).stderr
    assert (server.store.read_bytes(), log.read_bytes()) == (backup, logged)

    server.kill()
    log.unlink()
    Path(f"{server.store}-shm").unlink()
    server.run("todo", "add", "After")
    assert server.names() == ["Kept", "After"] and server.json("check")["ok"]


@contextmanager
def suspended_writer(store):
    """Holds what a command holds when Ctrl-Z stops it in mid-write."""
    with open(f"{store}-lock") as lock, closing(sqlite3.connect(store, isolation_level=None)) as database:
        fcntl.flock(lock, fcntl.LOCK_EX)
        database.execute("BEGIN IMMEDIATE")
        database.execute("DELETE FROM records")
        yield


def test_beside_a_suspended_writer_reads_work_and_writes_give_up(server, tmp_path):
    server.add("Milk", list="Shopping")
    other = server.api("POST", "/lists", {"name": "Other"}, status=201)["id"]
    with suspended_writer(server.store), ThreadPoolExecutor() as pool:
        command = pool.submit(server.run, "todo", "add", "Refused", status=1)
        requests = [pool.submit(server.request, "POST", "/api/v1/todos", {"name": "Refused"}) for _ in range(2)]
        assert server.names() == ["Milk"]
        assert [hit["title"] for hit in server.json("search", "milk")] == ["Milk"]
        assert server.json("check")["ok"]
        server.run("backup", tmp_path / "backup")
        for page in ["/", f"/lists/{other}", "/expenses", "/workouts", "/cards", "/history", "/search?q=milk"]:
            assert server.request("GET", page).status == 200, page
        assert "locked" in command.result().stderr
        assert all("locked" in request.result().text for request in requests)
    server.add("Eggs", list="Shopping")
    assert server.names() == ["Milk", "Eggs"]


@pytest.mark.parametrize("was_killed", [False, True])
def test_a_store_on_a_full_disk_is_read_checked_and_copied(server, tmp_path, was_killed):
    server.add("Milk")
    server.kill()
    if not was_killed:
        server.run("check")
    # No file may grow, which SQLite meets as it meets a full disk, and needs no right to mount one.
    Path(f"{server.store}-shm").unlink(missing_ok=True)

    def run(*words):
        command = f"trap '' XFSZ; ulimit -f 0; exec {shlex.join([BINARY, *words])}"
        return subprocess.run(["sh", "-c", command], env=server.env, capture_output=True, text=True, timeout=120)

    assert [item["name"] for item in json.loads(run("--json", "todo", "list").stdout)] == ["Milk"]
    assert "Milk" in run("search", "milk").stdout
    assert "all readable" in run("check").stdout
    assert "is full" in run("todo", "add", "Refused").stderr
    assert server.names() == ["Milk"]


@pytest.mark.parametrize("was_killed", [False, True])
def test_a_really_full_disk_is_left_by_backup_or_export_and_work_resumes(server, tmp_path, was_killed):
    private_mounts = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private_mounts, "true"]).returncode != 0:
        pytest.skip("This system lets no test mount a small disk.")
    server.add("Milk")
    server.kill()
    if not was_killed:
        server.run("check")
    script = """
        mkdir disk && mount -t tmpfs -o size=2m none disk
        cp store.sqlite disk && { cp store.sqlite-wal disk || true; }
        cat /dev/zero >disk/filler || true
        export KEEPSAKE_STORE=disk/store.sqlite
        "$0" todo list && "$0" check && "$0" backup backup && "$0" export --format json --to export.json || exit 1
        "$0" todo add Refused && exit 1
        rm disk/filler
        "$0" todo add Eggs && "$0" backup later
    """
    command = [*private_mounts, "sh", "-e", "-c", script, BINARY]
    done = subprocess.run(command, cwd=tmp_path, env=server.env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0 and "is full" in done.stderr, done.stderr
    assert "Milk" in done.stdout and "Milk" in (tmp_path / "export.json").read_text()
    for name, expected in [("backup", ["Milk"]), ("later", ["Milk", "Eggs"])]:
        assert [item["name"] for item in server.json("--store", tmp_path / name, "todo", "list")] == expected
