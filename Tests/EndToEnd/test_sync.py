"""Sync on the command line. One suite runs against every kind of place."""

import json
import shutil
import sqlite3
import subprocess
import sys
import threading
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from harness import Keepsake
from storages import PASSWORD, USER, Folder, Nginx, Rclone, Saboteur, SeaweedFS

KINDS = {"folder": Folder, "rclone": Rclone, "nginx": Nginx, "seaweedfs": SeaweedFS}
SERVICES = ["rclone", "nginx", "seaweedfs"]
PHOTO = Path(__file__).parents[1] / "Fixtures/format-1-card.jpg"


@pytest.fixture(scope="module")
def storages(tmp_path_factory):
    """Gives a storage by name, and starts it only once."""
    started = {}

    def storage_named(name):
        if name == "nginx" and sys.platform != "linux":
            pytest.skip("nginx is unpacked from Debian's packages")
        if name not in started:
            started[name] = KINDS[name](tmp_path_factory.mktemp(name))
        return started[name]

    yield storage_named
    for storage in started.values():
        storage.close()


@pytest.fixture
def computer(tmp_path):
    made = []

    def new_computer(is_logged_in=False):
        made.append(Keepsake(tmp_path / f"computer-{len(made)}" / "store.sqlite"))
        if is_logged_in:
            made[-1].env |= {"KEEPSAKE_USER": USER, "KEEPSAKE_PASSWORD": PASSWORD}
        return made[-1]

    yield new_computer
    for one in made:
        one.kill()


def two_on(place, computer):
    desk, laptop = computer(is_logged_in=True), computer()
    desk.run("todo", "add", "Milk")
    desk.run("sync", "create", *place, "--name", "Desk")
    laptop.run("sync", "join", "--name", "Laptop", input=desk.run("sync", "invite").stdout)
    return desk, laptop


@pytest.fixture
def two(computer, tmp_path):
    return two_on([tmp_path / "vault"], computer)


def settle(*computers):
    for one in [*computers, *computers]:
        one.run("sync")
    dump = "SELECT name, body FROM records JOIN lists ON lists.id = list ORDER BY name, position"
    assert all(one.sql(dump) == computers[0].sql(dump) for one in computers)


@pytest.mark.parametrize("kind", KINDS)
def test_two_computers_share_edits_photos_and_conflicts(storages, computer, kind):
    desk, laptop = two_on(storages(kind).place(), computer)
    milk = laptop.items()[0]["id"]
    desk.run("todo", "edit", milk, "--name", "Oat milk", "--note", "Two")
    laptop.run("todo", "edit", milk, "--name", "Soy milk")
    card = laptop.json("card", "new")["id"]
    laptop.run("card", "add-photo", card, PHOTO)
    settle(desk, laptop)
    assert [(item["name"], item["note"]) for item in desk.items()] == [("Soy milk", "Two")]
    assert desk.sql("SELECT digest FROM blobs ORDER BY 1") == laptop.sql("SELECT digest FROM blobs ORDER BY 1") != []

    (conflict,) = desk.json("sync", "conflicts")
    assert [conflict[key] for key in ["field", "kept", "other"]] == ["name", "Soy milk", "Oat milk"]
    desk.run("sync", "resolve", conflict["id"][:4], "--use-other")
    settle(desk, laptop)
    assert (laptop.names(), laptop.json("sync", "conflicts")) == (["Oat milk"], [])
    assert [one["name"] for one in desk.json("sync", "status")["computers"]] == ["Desk", "Laptop"]

    # The second snapshot deletes what the first covers.
    for _ in range(2):
        desk.run("sync", "resend")
    third = computer()
    third.run("sync", "join", input=laptop.run("sync", "invite").stdout)
    settle(desk, laptop, third)
    third.run("check")


@pytest.mark.parametrize("kind", SERVICES)
def test_a_wrong_password_is_named_and_can_be_put_right(storages, computer, kind):
    place = storages(kind).place()
    desk, laptop = two_on(place, computer)
    stranger = computer()
    assert "refused" in stranger.run("sync", "create", *storages(kind).place(), status=1).stderr
    stranger.env |= {"KEEPSAKE_USER": USER, "KEEPSAKE_PASSWORD": "wrong"}
    refusal = stranger.run("sync", "join", input=desk.run("sync", "invite").stdout, status=1).stderr
    assert "password" in refusal and "wrong" not in refusal
    assert not stranger.json("sync", "status")["isOn"]

    profile = Path(f"{desk.store}-sync")
    profile.write_text(profile.read_text().replace(json.dumps(PASSWORD, ensure_ascii=False), '"changed since"'))
    desk.run("todo", "add", "Eggs")
    assert "password" in desk.run("sync", status=1).stderr
    assert "password" in desk.json("sync", "status")["failure"]
    desk.run("sync", "move", *place)
    settle(desk, laptop)
    assert laptop.names() == ["Milk", "Eggs"]


@pytest.mark.parametrize("kind", SERVICES)
def test_a_kill_at_any_request_loses_nothing(storages, computer, kind):
    with closing(Saboteur(storages(kind))) as saboteur:
        desk, laptop = two_on(storages(kind).place(saboteur.server_port), computer)
        names = ["Milk"]
        for count in range(100):
            names += [f"Theirs {count}", f"Ours {count}"]
            laptop.run("todo", "add", names[-2])
            laptop.run("sync")
            desk.run("todo", "add", names[-1])
            started = threading.Event()
            saboteur.strike = lambda: started.wait() and process.kill()  # noqa: B023
            saboteur.methods, saboteur.strikes_at = [], count
            process = subprocess.Popen([desk.binary, "sync"], env=desk.env, stdout=subprocess.DEVNULL)
            started.set()
            status = process.wait()
            saboteur.strikes_at = None
            if status == 0:
                break
            desk.run("sync")
        assert count >= 6
        settle(desk, laptop)
        assert sorted(laptop.names()) == sorted(names)
        saboteur.methods = []
        desk.run("sync")
        assert set(saboteur.methods) <= {"GET", "PROPFIND"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_daily_backup_comes_back_from_its_place_on_a_new_computer(storages, computer, tmp_path, kind):
    place = storages(kind).place()
    old, new = computer(is_logged_in=True), computer(is_logged_in=True)
    old.run("todo", "add", "Milk")
    old.run("offsite", "start", *place, input="correct horse\n")
    old.run("todo", "add", "Eggs")
    old.run("offsite", "send")
    assert len(new.json("offsite", "list", *place)) == 1
    new.run("offsite", "fetch", place[0], tmp_path / "fetched", *place[1:])
    new.run("restore", tmp_path / "fetched", input="correct horse\n")
    assert new.names() == ["Milk", "Eggs"]


@pytest.mark.skipif(sys.platform != "linux", reason="It sets the clock with Debian's libfaketime")
def test_s3_takes_a_computer_whose_clock_is_a_year_off(storages, computer):
    desk, laptop = two_on(storages("seaweedfs").place(), computer)
    for words in [["todo", "add", "Eggs"], ["sync"]]:
        subprocess.run(["faketime", "-f", "+1y", laptop.binary, *words], env=laptop.env, check=True)
    assert "The clock of Laptop" in desk.run("sync").stderr
    assert desk.names() == ["Milk", "Eggs"]


def test_places_that_cannot_be_used_say_why(storages, computer):
    desk = computer(is_logged_in=True)
    s3 = storages("seaweedfs").place()
    dead = Saboteur(None)
    dead.close()
    for words, cause in [
        (["s3://missing/vault", *s3[1:]], "has no bucket"),
        ([f"http://127.0.0.1:{dead.server_port}/vault"], "cannot be reached"),
        (["http://example.invalid/vault"], "--plain-http"),
        (["https://me:secret@example.invalid/vault"], "holds a name or a password"),
    ]:
        assert cause in desk.run("sync", "create", *words, status=1).stderr
    assert "keepsake sync create" in desk.run("sync", status=1).stderr
    assert "no invitation" in desk.run("sync", "join", input="keepsake1-AAAA", status=1).stderr


def test_an_emptied_vault_deletes_nothing(two, tmp_path):
    desk, laptop = two
    shutil.rmtree(tmp_path / "vault")
    assert "keepsake sync resend" in laptop.run("sync", status=1).stderr
    assert laptop.names() == ["Milk"]
    laptop.run("sync", "resend")
    settle(desk, laptop)


def test_edits_of_a_build_that_knows_no_sync_go_out(two):
    desk, laptop = two
    with closing(sqlite3.connect(laptop.store)) as database, database:
        database.create_function("crc", 1, lambda body: zlib.crc32(body.encode()))
        database.execute("UPDATE records SET body = replace(body, 'Milk', 'Cream')")
        database.execute("UPDATE records SET checksum = crc(body)")
    settle(laptop, desk)
    assert desk.names() == ["Cream"]


def test_a_released_store_syncs_whole(computer, tmp_path):
    desk, laptop = computer(), computer()
    desk.store.parent.mkdir()
    shutil.copy(PHOTO.with_name("format-1.sqlite"), desk.store)
    history = desk.json("history")
    desk.run("sync", "create", tmp_path / "vault")
    invitation = desk.run("sync", "invite").stdout
    assert "Nothing was changed" in laptop.run("sync", "join", "--preview", input=invitation).stdout
    assert laptop.items() == []
    laptop.run("sync", "join", input=invitation)
    for name, one in [("desk", desk), ("laptop", laptop)]:
        one.run("export", "--format", "json", "--to", tmp_path / name)
    assert (tmp_path / "laptop").read_text() == (tmp_path / "desk").read_text()
    assert laptop.items() == desk.items() != []
    assert desk.json("history") == history
    desk.run("sync", "leave")
    assert desk.sql("SELECT name FROM sqlite_master WHERE name LIKE 'sync%'") == []


def test_a_restore_catches_up_unless_it_is_for_everywhere(two, tmp_path):
    desk, laptop = two
    desk.env["KEEPSAKE_PASSPHRASE"] = "correct horse"
    desk.run("backup", tmp_path / "sealed", "--encrypt")
    assert b"Milk" not in (tmp_path / "sealed").read_bytes()
    assert "passphrase is wrong" in laptop.run("restore", tmp_path / "sealed", input="wrong horse", status=1).stderr
    laptop.run("todo", "add", "Eggs")
    for options, names in [([], ["Milk", "Eggs"]), (["--everywhere"], ["Milk"])]:
        settle(laptop, desk)
        desk.run("restore", tmp_path / "sealed", *options)
        settle(desk, laptop)
        assert laptop.names() == names
