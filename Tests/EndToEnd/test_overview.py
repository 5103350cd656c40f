import pytest
from harness import DESKTOP, PHONE, audit, expect_mark
from playwright.sync_api import expect


def test_today_gathers_the_four_apps_and_ticks_a_repeat(server, open_page):
    server.run("todo", "add", "Late", "--due", "2020-01-01")
    server.run("todo", "add", "Water plants every day")
    server.run("expense", "budget", "100")
    server.run("expense", "add", "Tea", "4")
    server.run("workout", "log", "Squat")
    server.run("card", "new", "--template", "love")
    page = open_page("/today", locale="en-US")
    for words in ["Overdue · Jan 1, 2020", "$96.00 left of $100.00", "Done for today"]:
        expect(page.locator("#content")).to_contain_text(words)
    expect(page.locator(".latest img")).to_have_js_property("naturalWidth", 520)
    page.get_by_role("checkbox", name="Water plants").click()
    expect(page.locator(".toast")).to_contain_text("next due on")
    expect(page.locator("section", has_text="Next seven days")).to_contain_text("Tomorrow")


def test_search_follows_the_typing_and_opens_the_record(server, open_page):
    server.add(*[f"Filler {number}" for number in range(150)], "Crème brûlée")
    server.run("expense", "add", "Creamery", "4", "--date", "2020-01-01")
    page = open_page("/today")
    page.keyboard.press("/")
    page.get_by_role("searchbox").press_sequentially("cre")
    expect(page.locator(".hit [dir]")).to_have_text(["Crème brûlée", "Creamery"])
    for name in ["Crème brûlée", "Creamery"]:
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("dialog").get_by_label("Name")).to_have_value(name)
        expect(page.get_by_text("Found by search")).to_have_count(int(name == "Crème brûlée"))
        page.go_back()


def test_history_takes_a_chosen_step_back(server, open_page):
    for name in ["One", "Two", "Three"]:
        server.run("todo", "add", name)
    page = open_page("/today")
    page.keyboard.type("gh")
    page.get_by_role("listitem").filter(has_text="Added “Two”").get_by_role("button").click()
    expect(page.locator("#days")).to_contain_text("Undone: Added “Two”")
    assert server.names() == ["One", "Three"]


def test_a_restore_on_the_page_can_itself_be_taken_back(server, open_page):
    server.add("Kept")
    page = open_page("/settings")
    page.get_by_role("button", name="Back up now").click()
    expect(page.locator(".toast")).to_contain_text("verified")
    server.add("Later")
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Restore").click()
    expect(page.get_by_text("Before a restore")).to_be_visible()
    assert server.names() == ["Kept"]
    page.get_by_role("button", name="Restore").first.click()
    expect(page.get_by_text("Before a restore")).to_have_count(2)
    assert server.names() == ["Kept", "Later"]


def test_a_damaged_store_names_the_newest_good_backup(server):
    server.add("Kept")
    server.api("POST", "/backups")
    (backup,) = server.api("GET", "/backups")["items"]
    server.kill()
    server.store.write_bytes(b"")
    server.store.with_name("store.sqlite-backups").joinpath("2999-01-01.sqlite").write_bytes(b"rubbish")
    server.serve()
    assert backup["path"] in server.run("todo", "list", status=1).stderr
    assert backup["path"] in server.request("GET", "/").text
    server.run("restore", backup["path"])
    assert [item["name"] for item in server.api("GET", "/todos")["items"]] == ["Kept"]


def test_a_container_and_a_large_export_go_out_and_come_back(server, tmp_path):
    server.run("todo", "add", "Pack 2031-01-01", "--list", "Trip")
    server.add(*[f"{number} " + "long " * 100 for number in range(3000)], list="Many")
    server.run("expense", "add", "Tea", "4")
    server.run("workout", "log", "Squat")
    server.run("card", "new")
    before = server.items()
    server.run("export", "--format", "app-container", "--to", tmp_path / "AppData")
    whole = server.request("GET", "/api/v1/exports/json").data
    assert server.api("POST", "/imports/json", whole)["added"] == 0
    (tmp_path / "whole").write_bytes(whole)
    for source in ["AppData", "whole"]:
        server.env["KEEPSAKE_STORE"] = str(tmp_path / f"from-{source}.sqlite")
        server.run("import", tmp_path / source)
        assert [(item["id"], item["list"], item["due"]) for item in server.items()] == [
            (item["id"], item["list"], item["due"]) for item in before
        ]
        assert [len(server.json(name, "list")) for name in ["expense", "workout", "card"]] == [1, 1, 1]


@pytest.mark.parametrize(("device", "theme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, theme):
    server.run("todo", "add", "Bins today at 7pm every week #home !", "--note", "The green one")
    page = open_page("/settings", reduced_motion="reduce", **device)
    page.get_by_label("Theme").select_option(theme)
    expect_mark(page, "saved")
    for path in ["/search?q=bin", "/history", "/today"]:
        page.goto(path)
        expect(page.locator("html")).to_have_css("color-scheme", theme)
        audit(page)
    page.keyboard.press("?")
    expect(page.get_by_text("Keyboard shortcuts")).to_be_visible()
    audit(page)
