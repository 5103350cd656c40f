"""Joining a vault, and a round of the apps with their repairs."""

import subprocess
import time

from harness import BINARY, Keepsake
from measuring import FOLDER, importing, new_app, race, report


def statement(count: int) -> bytes:
    rows = [
        f"{2000 + n // 4032}-{n // 336 % 12 + 1:02}-{n // 12 % 28 + 1:02},Shop {n % 900},-{n % 97}.50"
        for n in range(count)
    ]
    return "\n".join(["Date,Description,Amount", *rows]).encode()


def todos(count: int) -> bytes:
    return "\n".join(["# Big", *(f"- [ ] Buy milk and {n} eggs" for n in range(count))]).encode()


def joined(first: Keepsake) -> tuple[Keepsake, float, float]:
    first.run("sync", "create", FOLDER / f"vault-{first.store.name}")
    second, invitation = new_app(), first.run("sync", "invite").stdout
    start = time.perf_counter()
    timed = ["/usr/bin/time", "-f", "%M", BINARY, "sync", "join"]
    done = subprocess.run(timed, env=second.env, input=invitation, capture_output=True, text=True, check=True)
    return second, time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def joining() -> None:
    pairs = []
    for noun, content in [("items, and their import ledger,", todos(100_000)), ("expenses", statement(100_000))]:
        first, _, _ = importing(content)
        first.run("export", "--format", "json", "--to", FOLDER / "export", "--force")
        _, import_seconds, _ = importing((FOLDER / "export").read_bytes())
        second, seconds, peak = joined(first)
        report(f"Joining 100,000 {noun} against their JSON import", seconds, import_seconds, 2)
        report("Its peak memory, against the limit", peak, 300, 1, unit="MB")
    pairs.append((first, second))
    first, _, _ = importing(statement(1000))
    pairs.append((first, joined(first)[0]))

    def exchange(sender: Keepsake, receiver: Keepsake) -> None:
        sender.run("expense", "add", "Lunch", "4.50")
        sender.run("sync")
        receiver.run("sync")

    large, small = race(21, lambda: exchange(*pairs[0]), lambda: exchange(*pairs[1]))
    report("An expense added, sent and received among 100,000, against 1,000", large, small, 1.2)
