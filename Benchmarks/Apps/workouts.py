"""Workouts."""

import plistlib
import uuid
from datetime import timedelta

from harness import Keepsake
from measuring import NOW, Job, importing, page, race, report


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
