"""Accounts, matches and transfers, on the page, in the API and on the command line."""

import itertools
from datetime import UTC, datetime, timedelta

import pytest
from harness import DESKTOP, PHONE, Keepsake, audit, expect_mark
from playwright.sync_api import expect

HEADER = "Date,Description,Amount,Balance\n"
FILES = {
    "early": (
        "Current",
        HEADER + "2026-03-01,SO RENT,-500.00,500.00\n2026-03-02,TRANSFER TO SAVINGS 4022,-100.00,400.00\n"
        "2026-03-10,DD BARCLAYCARD,-30.00,370.00\n2026-03-14,TESCO STORES 2041,-20.00,350.00\n",
    ),
    "late": (
        None,
        HEADER + "2026-03-10,DD BARCLAYCARD,-30.00,370.00\n2026-03-14,TESCO STORES 2041,-20.00,350.00\n"
        "2026-03-20,TESCO STORES 3312,-54.20,295.80\n2026-03-22,SALARY,900.00,1195.80\n",
    ),
    "savings": ("Savings", HEADER + "2026-03-03,TRANSFER FROM CURRENT,100.00,600.00\n2026-03-18,FEE,-1.00,599.00\n"),
    "card": (
        "Card",
        "Date,Merchant,Amount\n2026-03-04,INN,30.00\n2026-03-11,PAYMENT RECEIVED,-30.00\n2026-03-15,CAFE 221,4.50\n",
    ),
}


def bring(app, name, *options):
    account, text = FILES[name]
    path = app.store.with_name(f"{name}.csv")
    path.write_text(text)
    return app.run("import", path, *(["--account", account] if account else []), *options)


def bring_all(app, order=FILES):
    app.run("expense", "add", "Tesco", "54.20", "--date", "2026-03-22", "--category", "Groceries")
    for name in order:
        bring(app, name)


def balances(app):
    return {account["name"]: account["balance"] for account in app.json("expense", "accounts")}


def choose_file(page, name):
    page.locator("#file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": FILES[name][1].encode()})


def test_every_order_of_import_gives_the_same_figures(tmp_path):
    for number, order in enumerate(itertools.permutations(FILES)):
        app = Keepsake(tmp_path / f"{number}.sqlite")
        bring_all(app, order)
        (year,) = app.json("expense", "report", "--year", "2026")
        assert (year["spent"], year["income"]) == ("609.70", "900.00"), order
        assert balances(app) == {"Current": "1195.80", "Savings": "599.00", "Card": "-4.50"}, order


def test_the_commands_and_the_api_agree(server):
    bring_all(server)
    server.run("expense", "account", "Wallet", "--kind", "cash", "--balance", "20", "--on", "2026-03-01")
    server.api("POST", "/transfers", {"from": "Current", "to": "Wallet", "amount": 40.5}, status=201)
    assert balances(server)["Wallet"] == "60.50"
    assert server.json("expense", "accounts") == server.api("GET", "/accounts")["items"]
    assert server.json("expense", "review") == server.api("GET", "/expense-review")
    assert server.json("expense", "report", "--year", "2026") == server.api("GET", "/expenses/year?year=2026")["items"]
    in_card = server.json("expense", "list", "--account", "card")
    assert in_card == server.api("GET", "/expenses?account=Card")["items"]
    assert [row["payee"] for row in in_card] == ["Cafe", "Payment Received", "Inn"]
    assert "There is no account “Purse”" in server.run("expense", "transfer", "Card", "Purse", "1", status=1).stderr


def test_typing_what_is_imported_offers_the_match_in_the_terminal(app):
    bring(app, "early")
    advice = app.run("expense", "add", "Tesco", "20", "--date", "2026-03-13").stderr
    app.run(*advice.split("`")[1].split()[1:])
    (row,) = app.json("expense", "list", "--search", "tesco")
    assert (row["name"], row["bankName"], row["account"]) == ("Tesco", "TESCO STORES 2041", "Current")
    app.run("expense", "apart", row["id"])
    assert len(app.json("expense", "list", "--search", "tesco")) == 2


def test_the_preview_puts_the_account_first_and_takes_a_pair_apart(server, open_page):
    bring(server, "savings")
    server.run("expense", "add", "Tesco", "20", "--date", "2026-03-13")
    page = open_page("/files", locale="en-US")
    choose_file(page, "early")
    page.get_by_label("Or a new one").or_(page.get_by_label("Account name")).fill("Current")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It is new.", exact=True)).to_be_visible()
    audit(page)
    expect(page.get_by_label("Matched")).to_be_checked()
    # `uncheck` would look for the box again, which the next preview relabels.
    page.get_by_label("Matched").click()
    expect(page.get_by_label("Kept apart")).not_to_be_checked()
    page.locator("[data-import]").click()
    expect(page.get_by_text("Imported 4 expenses, 1 transfer")).to_be_visible()
    choose_file(page, "late")
    expect(page.locator("#choose-account")).to_have_value("Current")
    assert server.json("expense", "report", "--month", "2026-03")[0]["spent"] == "571.00"


def test_the_accounts_page_reconciles_and_takes_a_transfer(server, open_page):
    bring_all(server)
    server.run("expense", "add", "Flowers", "12", "--account", "Current", "--date", "2026-03-05")
    page = open_page("/expenses/accounts", locale="en-US", **PHONE)
    expect(page.get_by_role("link", name="Card Card")).to_contain_text("Counted from zero")
    page.get_by_role("button", name="New transfer").tap()
    page.get_by_role("dialog").get_by_label("Amount").fill("25")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Savings Savings")).to_contain_text("$624.00")
    page.get_by_text("Does not agree with the bank").tap()
    expect(page.locator("#reconciling")).to_contain_text("$12.00 higher")
    expect(page.locator("#reconciling").get_by_role("link")).to_contain_text("Flowers")


def test_the_review_sorts_by_payee_with_the_keyboard_and_takes_an_offer(server, open_page):
    server.run("expense", "add", "Birthday dinner", "30", "--date", "2026-03-04", "--category", "Fun")
    for name in FILES:
        bring(server, name)
    page = open_page("/expenses/review")
    page.get_by_role("button", name="Same payment").click()
    expect(page.locator("#offers")).to_be_empty()
    page.get_by_label("Category of Tesco Stores").focus()
    page.keyboard.type("Gro\n")
    expect(page.get_by_label("Category of Cafe")).to_be_focused()
    page.get_by_label("Category of Rent").select_option("Home")
    page.get_by_label("Category of Fee").select_option("New category…")
    page.keyboard.type("Bank\n")
    page.get_by_label("Category of Cafe").select_option("A transfer")
    expect(page.get_by_text("All sorted")).to_be_visible()
    expect_mark(page, "saved")
    assert len(server.json("expense", "list", "--category", "Groceries")) == 2
    assert server.json("expense", "add", "TESCO STORES 77120", "1")["category"] == "Groceries"


def test_a_category_is_offered_for_the_payees_other_rows(server, open_page):
    bring(server, "late")
    page = open_page("/expenses?month=2026-03", **PHONE)
    page.get_by_text("Tesco Stores").first.tap()
    page.get_by_role("dialog").get_by_label("Category").select_option("Groceries")
    expect(page.locator(".toast")).to_contain_text("1 more from Tesco Stores")
    page.get_by_role("button", name="Yes").tap()
    expect(page.locator("#sections .detail", has_text="Groceries")).to_have_count(2)


def test_a_payee_is_renamed_in_one_cell_or_everywhere(server, open_page):
    bring(server, "late")
    page = open_page("/expenses?month=2026-03&search=tesco", **DESKTOP)
    page.locator("#sections .row-main").first.focus()
    page.keyboard.press("F2")
    page.keyboard.type("Tesco Petrol\n")
    expect(page.locator("#sections .name")).to_have_text(["Tesco Petrol", "Tesco Stores"])
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Split, receipts and more").click()
    page.get_by_role("button", name="everywhere").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Tesco")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tesco")
    rows = [(row["name"], row["payee"]) for row in server.json("expense", "list", "--search", "tesco")]
    assert rows == [("TESCO STORES 3312", "Tesco Petrol"), ("TESCO STORES 2041", "Tesco")]


def test_a_rule_shows_its_count_before_it_is_applied(server, open_page):
    bring(server, "late")
    assert "would change 2 expenses" in server.run("expense", "rule", "tesco", "--category", "Groceries").stderr
    page = open_page("/expenses/setup")
    page.get_by_role("link", name="Name contains").click()
    page.get_by_role("button", name="Apply to 2 expenses").click()
    expect(page.get_by_text("Nothing to change")).to_be_visible()


def test_many_rows_get_a_kind_and_an_account(server, open_page):
    bring(server, "savings")
    for name in ("Broker one", "Broker two"):
        server.run("expense", "add", name, "10")
    page = open_page("/expenses?search=broker", **PHONE)
    page.get_by_label("Expense actions").tap()
    page.get_by_text("edit many").tap()
    page.get_by_role("button", name="All", exact=True).tap()
    expect(page.locator("#apply-selection")).to_have_text("Move 2")
    page.get_by_role("button", name="Edit…").tap()
    page.get_by_role("dialog").get_by_label("Kind").select_option("transfer")
    page.get_by_role("dialog").get_by_label("Account").select_option("Savings")
    page.get_by_role("button", name="Apply").tap()
    expect(page.locator("#sections .detail")).to_have_text(["Transfer · Savings"] * 2)


def test_bills_are_found_and_shown_on_today(server, open_page, tmp_path):
    today = datetime.now(UTC).date()
    prices = ["10.00", "10.00", "10.00", "12.00"]
    rows = [f"{today - timedelta(days=115 - 30 * n)},FILM CLUB {1000 + n},-{price}" for n, price in enumerate(prices)]
    (tmp_path / "card.csv").write_text("\n".join(["Date,Text,Amount", *rows]))
    assert "Found 1 bill" in server.run("import", tmp_path / "card.csv").stderr
    page = open_page("/today", locale="en-US")
    expect(page.locator("#coming-bills")).to_contain_text("Up from $10.00")
    page.locator("#coming-bills a").click()
    page.get_by_role("button", name="New bill").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Rent")
    page.get_by_role("dialog").get_by_label("Amount").fill("900")
    page.keyboard.press("Enter")
    expect(page.locator("#bills .name")).to_have_text(["Rent", "Film Club"])
    assert server.json("expense", "bills") == server.api("GET", "/bills")["items"]


def test_someone_who_only_types_sees_none_of_it(server, open_page):
    server.run("expense", "add", "Tea", "3")
    page = open_page("/expenses", **PHONE)
    expect(page.locator(".segments a")).to_have_text(["List", "Report", "Budgets"])
    page.get_by_role("button", name="Add expense").tap()
    expect(page.get_by_role("dialog").locator("label:visible > span")).to_have_text(
        ["Category", "Type", "Kind", "Date"]
    )


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    bring_all(server)
    server.run("expense", "add", "Lunch", "4.50", "--date", "2026-03-15")
    server.run("expense", "bill", "Rent", "--amount", "500")
    (row,) = server.json("expense", "list", "--category", "Groceries")
    account = server.json("expense", "accounts")[0]
    page = open_page("/expenses?month=2026-03", color_scheme=scheme, reduced_motion="reduce", **device)
    audit(page)
    for path in ["accounts", f"accounts/{account['id']}", "review", "bills", "year?year=2026", row["id"]]:
        page.goto(f"/expenses/{path}")
        audit(page)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
