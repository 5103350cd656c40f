"""What is stored decodes to what was assigned, for a wide range of types. KEEPSAKE_EFFORT multiplies the seeds."""

import os
import subprocess
from pathlib import Path

import pytest

WRITER = Path(__file__).parents[2] / ".build/checked/debug/EditWriter"
SEEDS = range(1, 1 + int(os.environ.get("KEEPSAKE_EFFORT", "1")))
ROUNDS = 6


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("storage", ["sqlite", "json", "plist", "folder", "defaults"])
def test_an_edit_in_another_process_saves_exactly_what_was_assigned(tmp_path, storage, seed):
    def run(number, action):
        homes = dict.fromkeys(["CFFIXED_USER_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
        environment = {**os.environ, **homes, "SWIFT_BACKTRACE": "enable=no"}
        command = [WRITER, storage, tmp_path / "specimens", str(seed), str(number), action]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, f"{action} after round {number}: {done.stdout}{done.stderr}"

    run(0, "insert")
    for number in range(ROUNDS):
        run(number, "edit")
    # A plain storage has no history, so there this only checks the last round.
    for number in range(ROUNDS, 0, -1) if storage == "sqlite" else [ROUNDS]:
        run(number, "undo")
