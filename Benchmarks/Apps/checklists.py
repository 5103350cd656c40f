"""Checklists, also over CalDAV."""

import base64
import subprocess
import uuid
from pathlib import Path

from harness import BINARY
from measuring import FOLDER, Job, importing, page, race, report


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
