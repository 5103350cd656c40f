"""What the benchmarks of the apps share: stores, timing and the report."""

import http.client
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from harness import BINARY, Keepsake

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
