"""What spans the apps: names, people, and a server under load."""

import os
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

from harness import BINARY, Keepsake
from measuring import FOLDER, NOW, Job, importing, new_app, page, race, report, seconds


def names() -> None:
    lists = [f"# List {n}\n- [ ] Item\n" for n in range(1000)]
    many, few = (importing("".join(part).encode())[1] for part in (lists, lists[:250]))
    report("Import 1,000 lists, against four times 250", many, few * 4, 1.2)
    sets = [f"2026-01-15,Move {n},20,5\n" for n in range(2000)]
    header = "Date,Exercise Name,Weight (kg),Reps\n"
    many, few = (importing("".join([header, *part]).encode())[1] for part in (sets, sets[:500]))
    report("Import 2,000 exercises, against four times 500", many, few * 4, 1.2)


def lived_in(binary: str) -> Keepsake:
    """Twenty lists of 100 items, a year of expenses, ten years of workouts and 20 cards, with 200 recent steps."""
    app = new_app()
    app.binary = binary
    due = [f" 📅 {NOW + timedelta(days=number - 2):%F}" if number < 4 else "" for number in range(100)]
    items = [f"- [ ] Item {number}{day}" for number, day in enumerate(due)]
    days = [f"{NOW - timedelta(days=number):%F}" for number in range(3650)]
    files = [
        ["\n".join([f"# List{name}", *items]) for name in range(20)],
        ["Date,Payee,Amount"] + [f"{day},Shop {shop},-{shop + 3}.50" for day in days[:365] for shop in range(5)],
        ["Date,Exercise Name,Weight (kg),Reps"] + [f"{day},Move {move},20,5" for day in days for move in range(4)],
    ]
    for lines in files:
        (FOLDER / "import").write_text("\n".join(lines))
        app.run("import", FOLDER / "import")
    app.serve()
    for number in range(200):
        path, body = ("/cards", {"template": "birthday"}) if number < 20 else ("/todos", {"name": f"Later {number}"})
        app.api("POST", path, body, status=201, headers={"Keepsake-Device": "bench"})
    app.kill()
    return app


def edit(app: Keepsake) -> Job:
    """A page is mostly fetched just after a change, when nothing that it has worked out before is current."""
    item = app.json("todo", "list", "--list", "List19")[-1]["id"]
    headers = {"Keepsake-Device": "bench"}
    return lambda: app.api("PATCH", f"/todos/{item}", {"note": uuid.uuid4().hex}, headers=headers)


def people() -> None:
    """EARLIER_BINARY names a build to compare with, in place of this one."""
    alone, before, shared = lived_in(BINARY), lived_in(os.environ.get("EARLIER_BINARY", BINARY)), lived_in(BINARY)
    for name in ["Me", "Partner"]:
        shared.run("people", "add", name)
    shared.options = ["--person", "Me"]
    shared.run("import", FOLDER / "import", "--person", "Partner")
    for number in range(50):
        if number < 5:
            shared.run("todo", "new-list", f"Own {number}", "--private", "--person", "Partner")
            shared.run("card", "new", "--private", "--person", "Partner")
        shared.run("todo", "add", "Item today", "--list", f"Own {number % 5}", "--person", "Partner")
    paths = "/today / /lists /search?q=item /history /expenses /expenses/report /cards"
    for path in paths.split():
        jobs = [job for app in (shared, alone, before) for job in (edit(app), page(app, path))]
        several, one, other = race(201, *jobs)[1::2]
        report(f"`{path}` among two people", several, other, 1.2)
        if "EARLIER_BINARY" in os.environ:
            report("The same without people", one, other, 1.2)


def load() -> None:
    app = new_app()
    app.serve()
    streams = [socket.create_connection(("127.0.0.1", app.port)) for _ in range(200)]
    for stream in streams:
        stream.sendall(b"GET /api/v1/events HTTP/1.0\r\nHost: localhost\r\n\r\n")
    lines = streams[0].makefile()
    delays = []
    for step in range(1, 21):
        app.run("todo", "add", "x")
        delays.append(seconds(lambda step=step: next(line for line in lines if line == f"id: {step}\n")))
    report("The slowest of 20 terminal changes to reach a stream, against the limit", max(delays), 0.5, 1)
    with ThreadPoolExecutor(32) as pool:
        list(pool.map(lambda number: app.add(str(number)), range(3200)))
    peak = Path(f"/proc/{app.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]
    report("Memory with 200 streams and 32 writers, against the limit", int(peak) / 1024, 150, 1, "MB")
