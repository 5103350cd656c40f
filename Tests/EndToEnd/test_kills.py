"""SIGKILL for three writers at once, at random moments. KEEPSAKE_EFFORT multiplies the rounds."""

import json
import os
import plistlib
import random
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

WRITER = Path(__file__).parents[2] / ".build/checked/debug/CrashWriter"
ROUNDS = 14 * int(os.environ.get("KEEPSAKE_EFFORT", "1"))


def kill_writers(storage, path, dice):
    """Returns the lines that they confirmed."""
    # A writer that fails must end at once: the backtracer would outlive it, and hold its pipe open.
    environment = {**os.environ, "SWIFT_BACKTRACE": "enable=no"}
    writers = [
        subprocess.Popen([WRITER, storage, path], stdout=subprocess.PIPE, text=True, env=environment) for _ in range(3)
    ]
    # Mostly they are at work when the signal comes, and sometimes still opening or creating the storage.
    lines = [writers[0].stdout.readline()] if dice.random() < 0.8 else []
    for writer in writers:
        time.sleep(dice.random() * 0.03)
        writer.kill()
    for writer in writers:
        with writer:
            lines += writer.stdout.readlines()
        assert writer.returncode == -9
    return {line.strip() for line in lines}


def query(path, statement):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [row[0] for row in database.execute(statement)]


READERS = {
    "sqlite": lambda path: [json.loads(body) for body in query(path, "SELECT body FROM records")],
    "json": lambda path: json.loads(path.read_text()),
    "plist": lambda path: plistlib.loads(path.read_bytes()),
    "folder": lambda path: [json.loads(file.read_text()) for file in path.glob("*.json")],
}


@pytest.mark.parametrize("storage", READERS)
def test_every_confirmed_change_is_there_and_none_is_torn(tmp_path, storage):
    dice = random.Random(storage)
    for number in range(ROUNDS):
        if number % 7 == 0:
            path, confirmed = tmp_path / f"storage-{number}", set()
        confirmed |= kill_writers(storage, path, dice)
        pairs = Counter(entry["pair"] for entry in (READERS[storage](path) if path.exists() else []))
        assert all(pairs[pair] == 2 for pair in confirmed)
        # A folder is atomic for each record, not for several.
        assert storage == "folder" or set(pairs.values()) <= {2}
    assert confirmed


def test_a_migration_is_whole_or_absent(tmp_path):
    dice = random.Random(1)
    for number in range(ROUNDS):
        if number % 7 == 0:
            path = tmp_path / f"store-{number}"
            while not kill_writers("sqlite", path, dice):
                pass
        confirmed = max(map(int, kill_writers("migration", path, dice)), default=0)
        (done,) = query(path, "SELECT ifnull(max(value), 0) FROM meta WHERE name = 'migration'")
        assert {entry["migrations"] for entry in READERS["sqlite"](path)} == {done} and done >= confirmed
