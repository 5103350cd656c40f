import json
import socket
from concurrent.futures import ThreadPoolExecutor


def open_stream(server, headers=""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(f"GET /api/v1/events HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n".encode())
    return connection.makefile()


def events(stream):
    return (json.loads(line[6:]) for line in stream if line.startswith("data: "))


def test_many_streams_and_writers_and_stalled_clients(server):
    streams = [open_stream(server) for _ in range(200)]
    stalled = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(50)]
    for connection in stalled:
        connection.sendall(b"POST /api/v1/todos HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
    with ThreadPoolExecutor(32) as pool:
        added = list(pool.map(lambda number: server.add(str(number))[0]["id"], range(640)))
    assert all(any(event["step"] == 640 for event in events(stream)) for stream in streams)
    server.kill()
    assert sorted(item["id"] for item in server.items()) == sorted(added)


def test_a_stream_that_reconnects_is_told_what_it_missed(server):
    server.add("One")
    server.run("expense", "add", "Tea", "1")
    assert next(events(open_stream(server, "Last-Event-ID: 1\r\n")))["lists"] == ["expenses"]
    server.run("history", "--erase")
    assert next(events(open_stream(server, "Last-Event-ID: 1\r\n")))["lists"] is None


def test_wrong_tries_are_limited_and_revoking_ends_a_stream(app):
    app.options = ["--public-url", "http://127.0.0.1"]
    app.serve()
    token, code = (app.json("devices", "add", kind, "--kind", kind)["secret"] for kind in ["api", "browser"])
    for method, path, body, headers in [
        ("GET", "/", None, {"Authorization": "Bearer x"}),
        ("POST", "/pair", "code=x", {}),
    ]:
        assert [app.request(method, path, body, headers).status for _ in range(22)] == [401] * 20 + [429] * 2
    assert app.request("POST", "/pair", f"code={code}").status == 429
    stream = events(open_stream(app, f"Authorization: Bearer {token}\r\n"))
    next(stream)
    app.run("devices", "revoke", "api")
    assert list(stream) == []


def test_it_installs_with_an_icon(server):
    icon = json.loads(server.request("GET", "/manifest.webmanifest").text)["icons"][1]
    assert server.request("GET", icon["src"]).data[16:24] == (512).to_bytes(4) * 2
