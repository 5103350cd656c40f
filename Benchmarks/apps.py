"""The apps' speed targets, on the release binary. scripts/bench runs it."""

import base64
import http.client
import io
import os
import plistlib
import random
import socket
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import openpyxl
from harness import BINARY, Keepsake
from PIL import Image

FOLDER = Path(sys.argv[1])
NOW = datetime.now(UTC).replace(tzinfo=None)
Job = Callable[[], object]
apps: list[Keepsake] = []


def seconds(job: Job) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def race(rounds: int, *jobs: Job) -> list[float]:
    """The median time of each job. They take turns."""
    times = [[seconds(job) for job in jobs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def report(work: str, ours: float, other: float, target: float, unit: str = "ms") -> None:
    factor = 1000 if unit == "ms" else 1
    verdict = "" if ours / other <= target else ", missed"
    figures = " | ".join(f"{number * factor:,.1f} {unit}" for number in (ours, other))
    print(f"| {work} | {figures} | {ours / other:.2f} | {target}{verdict} |", flush=True)


def new_app() -> Keepsake:
    apps.append(Keepsake(FOLDER / uuid.uuid4().hex))
    return apps[-1]


def megabytes(app: Keepsake, *words: object, binary: object = BINARY) -> float:
    """Runs a command, and returns the peak memory of its largest process."""
    timed = ["/usr/bin/time", "-f", "%M", binary, *map(str, words)]
    return int(subprocess.run(timed, env=app.env, capture_output=True, text=True, check=True).stderr.split()[-1]) / 1024


def importing(content: bytes, binary: object = BINARY) -> tuple[Keepsake, float, float]:
    app, start = new_app(), time.perf_counter()
    (FOLDER / "import").write_bytes(content)
    peak = megabytes(app, "import", FOLDER / "import", binary=binary)
    return app, time.perf_counter() - start, peak


def page(app: Keepsake, path: str) -> Job:
    if not app.process:
        app.serve()
        time.sleep(5)  # The server checks and backs up the store as it starts.
    connection = http.client.HTTPConnection("127.0.0.1", app.port)

    def fetch() -> None:
        connection.request("GET", path, headers={"Keepsake-Device": "bench", "Accept": "text/html"})
        response = connection.getresponse()
        assert response.status == 200 and response.read()

    return fetch


def checklists() -> None:
    large, small = (importing("".join(f"Item {n}\n" for n in range(count)).encode())[0] for count in (100_000, 1000))
    (FOLDER / "empty.swift").write_text("import Foundation\n_ = ProcessInfo.processInfo.environment\n")
    subprocess.run(["swiftc", "-O", FOLDER / "empty.swift", "-o", FOLDER / "empty"], check=True)
    add = race(
        41,
        lambda: large.run("todo", "add", "x"),
        lambda: small.run("todo", "add", "x"),
        lambda: subprocess.run([FOLDER / "empty"], capture_output=True, check=True),
    )
    report("`todo add` with 100,000 items, against 1,000", add[0], add[1], 1.3)
    report("The same, against an empty Foundation program", add[0], add[2], 2.5)
    pages = race(201, page(large, "/"), page(small, "/"))
    report("A list's page with 100,000 items, against 1,000", *pages, 2)
    bare = subprocess.check_output([Path(BINARY).with_name("Benchmarks"), large.store, "page"])
    report("The same, against querying and decoding its rows", pages[0], float(bare), 5)


def names() -> None:
    lists = [f"# List {n}\n- [ ] Item\n" for n in range(1000)]
    many, few = (importing("".join(part).encode())[1] for part in (lists, lists[:250]))
    report("Import 1,000 lists, against four times 250", many, few * 4, 1.2)
    sets = [f"2026-01-15,Move {n},20,5\n" for n in range(2000)]
    header = "Date,Exercise Name,Weight (kg),Reps\n"
    many, few = (importing("".join([header, *part]).encode())[1] for part in (sets, sets[:500]))
    report("Import 2,000 exercises, against four times 500", many, few * 4, 1.2)


def expenses() -> None:
    dice = random.Random(1)
    rows = [
        f"{NOW - timedelta(days=n // 10):%F},Shop {dice.randrange(900)},-{dice.uniform(1, 90):.2f}\n"
        for n in range(100_000)
    ]
    month = [row for row in rows if row.startswith(f"{NOW:%Y-%m}")]
    (large, long, peak), (_, short, _), (alone, _, _) = (
        importing("".join(["Date,Payee,Amount\n", *part]).encode()) for part in (rows, rows[:10_000], month)
    )
    report("Import 100,000 bank rows, against ten times 10,000", long, short * 10, 1.2, "s")
    report("Its memory, against the limit", peak, 300, 1, "MB")
    for title, path in [("expenses", "/expenses"), ("report", "/expenses/report")]:
        report(
            f"A month's {title} among 100,000, against that month alone",
            *race(101, page(large, path), page(alone, path)),
            2,
        )


def household(count: int, rows_a_day: int) -> tuple[Keepsake, float]:
    """Three accounts with transfers, and a typed expense for every hundredth row. Also the time of their imports."""
    app, dice = new_app(), random.Random(1)
    balances = {"Current": 10**9, "Savings": 0, "Card": 0}
    files: dict[str, list[str]] = {name: ["Date,Payee,Amount,Balance"] for name in balances}
    typed = ["Date,Name,Amount,Kind,Type,Category,Note"]
    for number in range(count * 10 // 11):
        day, cents = f"{NOW - timedelta(days=(count * 10 // 11 - number) // rows_a_day):%F}", dice.randrange(100, 9000)
        shop = "".join(chr(97 + int(digit)) for digit in f"{dice.randrange(900):03}")
        rows = [(dice.choice(["Current", "Card"]), f"SHOP {shop.upper()} {dice.randrange(1000, 9999)}", -cents)]
        if number % 10 == 0:
            rows = [("Current", "TRANSFER TO SAVINGS", -cents), ("Savings", "TRANSFER FROM CURRENT", cents)]
        elif number % 100 == 1:
            typed.append(f"{day},{shop},{cents / 100:.2f},spending,Personal,Fun,")
        for account, text, change in rows:
            balances[account] += change
            files[account].append(f"{day},{text},{change / 100:.2f},{balances[account] / 100:.2f}")
    for name, lines in {"typed": typed, **files}.items():
        (FOLDER / name).write_text("\n".join(lines))
    app.run("import", FOLDER / "typed")
    elapsed = seconds(
        lambda: [app.run("import", FOLDER / name, "--account", name, "--spent", "negative") for name in files]
    )
    assert len(app.json("expense", "list", "--category", "Fun", "--account", "-")) == 0
    return app, elapsed


def accounts() -> None:
    pages = {
        "The accounts page": "/expenses/accounts",
        "The year's report": "/expenses/year",
        "A search within a month": "/expenses?within=month&search=shop+bcd",
    }
    for spread, rates in {"at 10 a day": (10, 10), "in one year": (250, 25)}.items():
        (large, long), (small, short) = household(100_000, rates[0]), household(10_000, rates[1])
        report(f"Import and match 100,000 rows {spread}, against ten times 10,000", long, short * 10, 1.2, "s")
        for title, path in pages.items():
            report(f"{title} with those, against 10,000", *race(101, page(large, path), page(small, path)), 2)


def statement_rows(count: int) -> list[list[str]]:
    """A header, and rows with long texts, accents and a running balance."""
    dice = random.Random(1)
    header = "Buchungstag;Valuta;Buchungstext;Empfänger;Verwendungszweck;IBAN;Betrag;Währung;Saldo;Status"
    rows = [header.split(";")]
    balance = 10**9
    for number in range(count):
        cents = dice.randrange(100, 9000) * (-1 if number % 9 else 1)
        balance += cents
        day = f"{NOW - timedelta(days=(count - number) // 30):%d.%m.%Y}"
        texts = ["Überweisung", f"Bäckerei {dice.randrange(5000)}", f"Rechnung {dice.randrange(10**9)} vom {day}"]
        money = [f"{cents / 100:.2f}", "EUR", f"{balance / 100:.2f}"]
        rows.append([day, day, *texts, f"DE{dice.randrange(10**20)}", *money, "Gebucht"])
    return rows


def workbook(rows: list[list[str]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def statements() -> None:
    rows = statement_rows(100_000)
    released = os.environ["RELEASED_BINARY"]
    for columns in ([0, 3, 6], range(10)):
        table = "\n".join(";".join(row[column] for column in columns) for row in rows).encode()
        times = race(7, lambda table=table: importing(table), lambda table=table: importing(table, released))
        report(f"Import 100,000 rows of {len(columns)} columns, against 0.1.0", *times, 0.5, "s")
    report("Its memory, against the limit", importing(table)[2], 300, 1, "MB")
    (_, long, peak), (_, short, _) = importing(workbook(rows)), importing(workbook(rows[:10_001]))
    report("The same rows from an `.xlsx`, against ten times 10,000", long, short * 10, 1.2, "s")
    report("Its memory, against the limit", peak, 300, 1, "MB")


def workouts() -> None:
    days = [
        [str(uuid.uuid4()), NOW - timedelta(days=n), ["Squat", "Step Up", "Burpee", "Sun Salute"]] for n in range(3650)
    ]
    long, short = (importing(plistlib.dumps(part))[0] for part in (days, days[:365]))
    for name in ["history", "report"]:
        report(
            f"The workout {name} of ten years, against one",
            *race(101, *(page(app, f"/workouts/{name}") for app in (long, short))),
            2,
        )


def lifter(set_count: int) -> Keepsake:
    """Three workouts take turns, a day each, with five exercises of four sets. Each has a routine with a rule."""
    rows = ["Date,Workout Name,Exercise Name,Set Order,Weight (kg),Reps"]
    for number in range(set_count):
        day, lift, order = number // 20, number // 4 % 5, number % 4
        figures = f"{order or 'W'},{40 + day % 23 * 2.5},{5 + (day + order) % 8}"
        rows.append(f"{NOW - timedelta(days=day + 1):%F} 18:00,Day {day % 3},Lift {day % 3}-{lift},{figures}")
    app = importing("\n".join(rows).encode())[0]
    for number in range(15):
        step = ["--sets", 3, "--reps", "8-10", "--increment", 2.5]
        app.run("workout", "add-step", f"Day {number % 3}", f"Lift {number % 3}-{number // 3}", *step)
    return app


def starting(app: Keepsake) -> Job:
    """What a browser asks for: the routines, the start, and the table."""
    routines, table = page(app, "/workouts"), page(app, "/workouts/now")
    routine = app.json("workout", "routines")[1]["id"]

    def start() -> None:
        routines()
        app.api("POST", "/workouts/records", {"routineID": routine}, status=201)
        table()

    return start


def lifting() -> None:
    lifters = [lifter(30_000), lifter(3_000)]
    report("Start a workout among 30,000 sets, against 3,000", *race(101, *map(starting, lifters)), 2)
    paths = [f"/workouts/exercises/{app.json('workout', 'exercise', 'Lift 0-0')['id']}" for app in lifters]
    report("An exercise's page, likewise", *race(101, *map(page, lifters, paths)), 2)


def cards() -> None:
    app, photos = new_app(), [FOLDER / f"photo-{number}.jpg" for number in range(6)]
    card = app.json("card", "new")["id"]
    for photo in photos:
        Image.merge("RGB", [Image.effect_noise((800, 600), 50) for _ in "RGB"]).resize((4000, 3000)).save(
            photo, quality=90
        )
        app.run("card", "add-photo", card, photo)
    render = ["card", "render", card, "--to", FOLDER / "card.png", "--force"]
    thumbnails = [["vips", "thumbnail", photo, FOLDER / "small.png", "900"] for photo in photos]
    times = race(5, lambda: app.run(*render), lambda: [subprocess.run(words, check=True) for words in thumbnails])
    report("Render six 12-megapixel photos, against `vips thumbnail` to PNG", *times, 1.5)
    report("Its memory, against the limit", megabytes(app, *render), 400, 1, "MB")
    grids = [new_app(), new_app()]
    jobs = [page(grid, "/cards") for grid in grids]
    for grid, count in zip(grids, (500, 50), strict=True):
        for _ in range(count):
            grid.api("POST", "/cards", {"template": "birthday"}, status=201)
    report("The grid of 500 cards, against 50", *race(51, *jobs), 2)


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
    paths = "/today / /lists /search?q=item /history /expenses /expenses/report /workouts /workouts/report /cards"
    for path in paths.split():
        jobs = [job for app in (shared, alone, before) for job in (edit(app), page(app, path))]
        several, one, other = race(201, *jobs)[1::2]
        report(f"`{path}` among two people", several, other, 1.2)
        if "EARLIER_BINARY" in os.environ:
            report("The same without people", one, other, 1.2)


def caldav() -> None:
    def connected(count: int) -> tuple[Job, Job, Job]:
        app, _, _ = importing("".join(f"- [ ] Item {number} 📅 2031-01-01\n" for number in range(count)).encode())
        password = app.json("devices", "add", "Phone", "--kind", "caldav")["secret"]
        headers = {"Authorization": "Basic " + base64.b64encode(f"any:{password}".encode()).decode()}
        folder = f"/dav/lists/{app.json('todo', 'lists')[0]['id']}/"
        page(app, "/")
        token, tags = "", "<prop><getetag/></prop>"

        def sync() -> None:
            nonlocal token
            body = f'<sync-collection xmlns="DAV:"><sync-token>{token}</sync-token>{tags}</sync-collection>'
            token = app.request("REPORT", folder, body, headers).text.split("<sync-token>")[1].split("<")[0]

        def put() -> None:
            uid = uuid.uuid4()
            todo = f"BEGIN:VCALENDAR\nBEGIN:VTODO\nUID:{uid}\nSUMMARY:New\nEND:VTODO\nEND:VCALENDAR\n"
            assert app.request("PUT", f"{folder}{uid}.ics", todo, headers).status == 201

        def listing() -> None:
            assert (
                app.request(
                    "PROPFIND", folder, '<propfind xmlns="DAV:"><prop><getetag/></prop></propfind>', headers
                ).status
                == 207
            )

        sync()
        return sync, put, listing

    large, small = connected(50_000), connected(500)
    report("A CalDAV sync with nothing new among 50,000, against 500", *race(201, large[0], small[0]), 1.2)
    report("A CalDAV write among those", *race(101, large[1], small[1]), 1.2)
    whole, part = race(3, large[2], connected(5000)[2])
    report("A whole CalDAV listing of 50,000, against ten times 5,000", whole, part * 10, 1.2)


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


for benchmark in [checklists, names, expenses, accounts, statements, workouts, lifting, cards, people, caldav, load]:
    try:
        if benchmark.__name__ in sys.argv[2:] or len(sys.argv) == 2:
            benchmark()
    finally:
        for running in apps:
            running.kill()
