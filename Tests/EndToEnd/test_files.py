import plistlib

import pytest
from harness import rows
from playwright.sync_api import expect


@pytest.fixture
def checklist(tmp_path):
    path = tmp_path / "any name"
    entries = [{"name": "Milk", "isChecked": True}, {"isChecked": False}, {"name": "Eggs", "isChecked": False}]
    path.write_bytes(plistlib.dumps(entries, fmt=plistlib.FMT_BINARY))
    return path


def test_import_previews_reports_and_exports(app, checklist, tmp_path):
    assert "2 new items" in app.run("import", checklist, "--dry-run", status=3).stdout
    assert app.items() == []
    assert "entry 2" in app.run("import", checklist, status=3).stderr
    app.run("export", "--format", "checklist-plist", "--to", tmp_path)
    exported = plistlib.loads((tmp_path / "Checklist.plist").read_bytes())
    assert exported == [{key: item[key] for key in ("id", "name", "isChecked")} for item in app.items()]


def test_nothing_is_overwritten_unasked_and_the_store_never(app, checklist):
    before = checklist.read_bytes()
    export = ["export", "--format", "checklist-plist", "--to"]
    assert "--force" in app.run(*export, checklist, status=1).stderr
    assert checklist.read_bytes() == before
    app.run(*export, checklist, "--force")
    assert "store itself" in app.run(*export, app.store, "--force", status=1).stderr
    assert "store itself" in app.run("import", app.store, status=1).stderr


@pytest.mark.parametrize(
    ("kind", "to"), [("iexpense-plist", "old"), ("ratings-plist", "old"), ("app-container", "folder")]
)
def test_preferences_that_cannot_be_read_are_not_overwritten(app, tmp_path, kind, to):
    export = ["export", "--format", kind, "--to", tmp_path / to, "--force"]
    app.run(*export)
    path = next(tmp_path.glob("folder/Library/Preferences/*"), tmp_path / to)
    whole = plistlib.dumps({"theme": "dark"}, fmt=plistlib.FMT_BINARY)
    path.write_bytes(whole[:-9])
    assert "other keys cannot be kept" in app.run(*export, status=1).stderr
    assert path.read_bytes() == whole[:-9]
    path.write_bytes(whole)
    app.run(*export)
    assert plistlib.loads(path.read_bytes())["theme"] == "dark"


def test_the_page_previews_and_imports(server, open_page, checklist):
    page = open_page("/files")
    page.locator("#file").set_input_files(checklist)
    expect(page.locator(".report")).to_contain_text("Entry 2")
    assert server.items() == []
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_text("Open Checklist").click()
    expect(rows(page)).to_have_text(["Milk", "Eggs"])


def test_an_upload_that_finds_no_room_is_explained(app, tmp_path):
    app.env["TMPDIR"] = str(tmp_path / "missing")
    app.serve()
    response = app.request("POST", "/files/import?name=list.txt", b"Milk\n" * 1_000_000)
    assert response.status == 507 and "TMPDIR" in response.json["error"]["message"]
    assert app.items() == []


def test_a_dropped_file_that_cannot_be_read_is_explained(open_page):
    page = open_page("/files")
    transfer = page.evaluate_handle(
        "() => { const t = new DataTransfer(); t.items.add(new File(['%PDF'], 'a.pdf')); return t; }"
    )
    page.locator("#drop-zone").dispatch_event("drop", {"dataTransfer": transfer})
    expect(page.locator("#import-report")).to_contain_text("a.pdf is a PDF")


def test_the_server_tells_from_a_large_files_start_whether_it_is_taken(server, open_page, tmp_path):
    with open(tmp_path / "huge.csv", "wb") as file:
        file.write(b'Date,Name,Amount\n2027-01-01,"$keepsake",1\n')
        file.truncate(129 << 20)
    page = open_page("/files")
    expect(page.locator("#drop-zone svg")).to_be_visible()
    with page.expect_request("**/files/check-size?*"):
        page.locator("#file").set_input_files(tmp_path / "huge.csv")
    expect(page.locator("#import-report")).to_contain_text("huge.csv is over 128 MB")
    assert server.request("POST", f"/files/check-size?size={1 << 30}", b'{"$keepsake":1,"entries":[').status == 200
