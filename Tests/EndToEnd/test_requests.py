"""A request is carried out as it was sent, once, and only for a device that is still paired."""

import http.client
import json
import socket

import pytest


@pytest.fixture
def guarded(app):
    app.options = ["--public-url", "http://127.0.0.1"]
    app.serve()
    app.token = app.json("devices", "add", "Phone", "--kind", "api")["secret"]
    return app


@pytest.mark.parametrize("path", ["/api/v1/todos", "/api/v1/devices"])
def test_a_body_that_arrives_after_its_device_was_revoked_is_refused(guarded, path):
    body = json.dumps({"name": "Late", **({"kind": "api"} if "devices" in path else {})})
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {guarded.token}\r\n"
    with socket.create_connection(("127.0.0.1", guarded.port), timeout=60) as link:
        link.sendall(f"{head}Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in link.recv(1000)
        guarded.run("devices", "revoke", "Phone")
        link.sendall(body.encode())
        response = http.client.HTTPResponse(link)
        response.begin()
    assert response.status == 401
    assert guarded.items() == [] and guarded.json("devices") == []


def test_the_codes_of_a_revoked_device_stop_working_and_no_others(guarded):
    used, waiting = (guarded.api("POST", "/devices", {"name": name}, status=201)["secret"] for name in ["A", "B"])
    other = guarded.json("devices", "add", "C")["secret"]
    assert guarded.request("POST", "/pair", f"code={used}").status == 303
    phone = guarded.json("devices", "revoke", "Phone")
    assert [guarded.request("POST", "/pair", f"code={code}").status for code in [waiting, other]] == [401, 303]
    assert {device["name"]: device["addedBy"] for device in guarded.json("devices")} == {"A": phone["id"], "C": None}


def test_a_key_that_comes_with_another_request_is_refused(server):
    key = {"Idempotency-Key": "one"}
    first = server.api("POST", "/todos", '{"name": "Milk", "note": "oat"}', status=201, headers=key)
    assert server.api("POST", "/todos", '{"note":"oat","name":"Milk"}', status=201, headers=key) == first
    assert "new key" in server.api("POST", "/todos", {"name": "Eggs"}, status=422, headers=key)["error"]["message"]
    server.run("history", "--erase")
    server.api("POST", "/todos", {"name": "Eggs"}, status=422, headers=key)
    assert server.names() == ["Milk"]


def test_a_key_is_held_to_its_query_and_its_file(server):
    key = {"Idempotency-Key": "one"}
    server.api("DELETE", "/expense-setup/types?name=Business", headers=key)
    server.api("DELETE", "/expense-setup/types?name=Personal", status=422, headers=key)
    assert server.api("POST", "/imports", "Milk", headers=key) == server.api("POST", "/imports", "Milk", headers=key)
    server.api("POST", "/imports", "Eggs", status=422, headers=key)
    assert server.names() == ["Milk"]


def test_a_receipt_of_the_first_release_still_answers(server):
    server.sql("""INSERT INTO receipts VALUES (NULL, 'old POST /api/v1/todos', NULL, '', CAST('{"id":1}' AS BLOB))""")
    assert server.api("POST", "/todos", {"name": "Milk"}, status=201, headers={"Idempotency-Key": "old"}) == {"id": 1}
    assert server.items() == []


def test_a_json_number_counts_as_its_value(server):
    server.api("PATCH", "/workout-setup", {"weightUnit": "kg"})
    body = '{"exercise": "Squat", "reps": 8.0, "weight": 6.25e1, "seconds": 1.2E+2, "note": 1.5}'
    entry = server.api("POST", "/workouts", body, status=201)
    assert [entry[field] for field in ["reps", "kilograms", "seconds", "note"]] == [8, 62.5, 120, "1.5"]
    for number, amount in [("1.5e2", "150.00"), ("1e2", "100.00"), ("125e-2", "1.25"), ("-4.50", "-4.50")]:
        assert server.api("POST", "/expenses", f'{{"name": "a", "amount": {number}}}', status=201)["amount"] == amount
    assert server.api("POST", "/todos", {"name": "a", "tags": ["tax", 2026]}, status=201)["tags"] == ["tax", "2026"]


@pytest.mark.parametrize("field", ['"tags": ["a", true]', '"note": false', '"note": {}', '"note": 1e400'])
def test_a_value_that_is_no_text_is_refused(server, field):
    refusal = server.api("POST", "/todos", f'{{"name": "a", {field}}}', status=400)
    assert field.split('"')[1] in refusal["error"]["message"]
    assert server.items() == []


def test_a_limit_counts_sub_items(server):
    parent = server.add("Parent", "Last")[0]["id"]
    for number in range(7):
        server.api("POST", "/todos", {"name": f"Part {number}", "parentID": parent}, status=201)
    pages = [server.api("GET", "/todos?limit=3")]
    while pages[-1]["next"]:
        pages.append(server.api("GET", f"/todos?limit=3&after={pages[-1]['next']}"))
    assert [len(page["items"]) for page in pages] == [3, 3, 3]
    assert [item for page in pages for item in page["items"]] == server.items()
