"""Stand-ins that behave as vips does on other systems, or as one that hangs."""

import contextlib
import os
import shutil
import signal
import threading

import pytest
from pictures import encoded, halves

HEIC_START = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"


def replace_vipsheader(app, tmp_path, script):
    program = tmp_path / "bin/vipsheader"
    program.parent.mkdir()
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    app.env["PATH"] = f"{program.parent}:{app.env['PATH']}"


def add_photo(app, tmp_path, content, status):
    (tmp_path / "photo").write_bytes(content)
    return app.run("card", "add-photo", app.json("card", "new")["id"], tmp_path / "photo", status=status).stderr


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        ("heif: Invalid input: Unspecified: Metadata not correctly assigned to image (2.0)", "libheif is too old"),
        ("heif: Invalid input: Non-existing item ID referenced: Metadata assigned to non-existing image", "too old"),
        ("heif: Invalid input: Unspecified: Too many auxiliary image references (2.0)", "libheif is too old"),
        ("heif: Unsupported feature: Unsupported codec (4.3000)", "libheif-plugin-libde265"),
        ("heif: Error while loading plugin: No decoding plugin installed for this compression format", "no decoder"),
        ("VipsForeignLoad: photo is not a known file format", "no decoder"),
    ],
)
def test_a_heic_that_this_system_cannot_read_is_not_called_damaged(app, tmp_path, complaint, cause):
    replace_vipsheader(app, tmp_path, f"echo '{complaint}' >&2; exit 1")
    assert cause in add_photo(app, tmp_path, HEIC_START, status=1)


def test_a_heic_that_is_cut_short_is_called_damaged(app, tmp_path):
    assert "damaged" in add_photo(app, tmp_path, HEIC_START, status=1)


def test_an_ultra_hdr_jpeg_is_taken(app, tmp_path):
    replace_vipsheader(app, tmp_path, f'{shutil.which("vipsheader")} "$@" | sed s/jpegload/uhdrload/')
    add_photo(app, tmp_path, encoded(halves(), "JPEG"), status=0)
    assert app.json("card", "list")[0]["elements"][0]["photo"]["width"] == 600


def test_a_signal_ends_the_server_while_a_request_is_stuck(app, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    replace_vipsheader(app, tmp_path, f"exec cat {pipe}")
    app.env["TMPDIR"] = str(tmp_path)
    app.serve()
    card = app.api("POST", "/cards", status=201)

    def upload():
        with contextlib.suppress(OSError):
            app.request("POST", f"/api/v1/cards/{card['id']}/photos", encoded(halves()))

    threading.Thread(target=upload, daemon=True).start()
    # It opens once the request has come as far as vips, which then waits until it is closed.
    with open(pipe, "w"):
        app.process.send_signal(signal.SIGTERM)
        assert app.process.wait(timeout=45) == 1
    assert "A request did not finish" in (tmp_path / "server.log").read_text()
    assert app.json("card", "list") == [card]
