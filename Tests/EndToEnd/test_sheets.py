"""What is typed into a sheet is saved as it is shown, or given back."""

from harness import expect_mark, row, type_items, wait_until
from playwright.sync_api import expect


def open_item(page, name):
    row(page, name).locator(".row-main").click()
    return page.get_by_role("dialog")


def test_a_refused_field_goes_back_to_blank(server, open_page):
    page = open_page()
    type_items(page, "Eggs")
    expect_mark(page, "saved")
    sheet = open_item(page, "Eggs")
    expect(sheet.get_by_label("List").locator("option")).to_have_text(["To do"])
    sheet.get_by_label("Tags").fill("x" * 150)
    expect(sheet.locator("[name=tags]:invalid")).to_be_visible()
    page.keyboard.press("Escape")
    type_items(page, "Milk")
    expect_mark(page, "saved")
    assert [item["tags"] for item in server.items()] == [[], []]


def test_an_open_sheet_follows_other_changes_but_not_under_the_cursor(server, open_page):
    item = server.add("Eggs")[0]["id"]
    sheet = open_item(open_page(), "Eggs")
    sheet.get_by_label("Name").fill("Brown eggs ")
    server.api("PATCH", f"/todos/{item}", {"note": "A dozen"})
    expect(sheet.get_by_label("Note")).to_have_value("A dozen")
    expect(sheet.get_by_label("Name")).to_have_value("Brown eggs ")


def test_the_last_keystrokes_outlive_their_page(server, open_page):
    server.add("Eggs")
    page = open_page()
    open_item(page, "Eggs").get_by_label("Note").fill("A dozen")
    page.goto("/today")
    wait_until(lambda: server.items()[0]["note"] == "A dozen")


def test_a_refused_currency_shows_the_stored_one_again(server, open_page):
    server.run("expense", "add", "Ramen", "4.50", "--currency", "USD")
    page = open_page("/expenses")
    page.locator("#sections .row-main").click()
    page.get_by_role("dialog").get_by_label("Currency").select_option("JPY")
    expect_mark(page, "failed")
    expect(page.get_by_role("dialog").get_by_label("Currency")).to_have_value("USD")


def test_a_new_record_is_not_lost_to_a_stray_tap_or_a_refusal(server, open_page):
    page = open_page("/expenses", locale="en-US")
    page.get_by_role("button", name="Add expense").click()
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("Amount").fill("4.5678")
    sheet.get_by_label("Name").fill("Lunch")
    page.mouse.click(3, 3)
    sheet.get_by_role("button", name="Save").click()
    expect(sheet.locator(".toast")).to_contain_text("4.5678")
    sheet.get_by_label("Amount").fill("4.56")
    sheet.get_by_role("button", name="Save").click()
    expect_mark(page, "saved")
    assert [(expense["name"], expense["amount"]) for expense in server.json("expense", "list")] == [("Lunch", "4.56")]
