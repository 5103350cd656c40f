"""The fields in docs/openapi.json against the server's. A Swift test holds the file against the endpoints."""

import json
import re
import uuid
from pathlib import Path

DOCUMENT = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_text())


def test_each_route_takes_the_documented_fields(server):
    bodies = [
        (method.upper(), path, operation["requestBody"]["content"].get("application/json"))
        for path, operations in DOCUMENT["paths"].items()
        for method, operation in operations.items()
        if "requestBody" in operation
    ]
    assert len(bodies) > 30
    for method, path, body in bodies:
        if body:
            refusal = server.api(method, re.sub(r"{\w+}", str(uuid.uuid4()), path), {"?": 1}, status=400)
            assert refusal["error"]["message"].endswith(f"takes: {', '.join(sorted(body['schema']['properties']))}.")


def test_each_record_has_the_documented_fields(server):
    for words in [("todo", "add", "a"), ("expense", "add", "a", "1"), ("workout", "log", "a"), ("card", "new")]:
        server.run(*words)
    for name, path in [
        ("Item", "/todos"),
        ("List", "/lists"),
        ("Expense", "/expenses"),
        ("Workout", "/workouts"),
        ("Card", "/cards"),
    ]:
        assert (
            server.api("GET", path)["items"][0].keys() == DOCUMENT["components"]["schemas"][name]["properties"].keys()
        )
