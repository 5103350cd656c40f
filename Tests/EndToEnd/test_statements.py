"""Statements that need an answer, and ones that come again."""

import shutil
from pathlib import Path

import pytest
from harness import audit
from playwright.sync_api import expect

HEADER = "Datum;Valuta;Příjemce;Zpráva;Částka\n"
PAYMENTS = [
    "13.03.2026;16.03.2026;Řeznictví Šťastný;Nákup masa a uzenin;-120,50\n",
    "14.03.2026;17.03.2026;Školní jídelna;Příspěvek na obědy;-300,00\n",
    "15.03.2026;18.03.2026;Čistírna oděvů;Děkujeme za návštěvu;-85,00\n",
    "16.03.2026;19.03.2026;Lékárna;Účet za léky;-42,00\n",
]


def write(path, payments, encoding="cp1250"):
    path.write_bytes((HEADER + "".join(payments)).encode(encoding))
    return path


@pytest.mark.parametrize("first", ["windows-1250", "windows-1252", "iso-8859-2"])
@pytest.mark.parametrize("second", ["cp1250", "utf-8"])
def test_an_overlap_is_known_in_any_encoding(app, tmp_path, first, second):
    # Each of the three encodings has all bytes of these rows.
    app.run("import", write(tmp_path / "a", PAYMENTS[1:3]), "--encoding", first)
    report = app.json("import", write(tmp_path / "b", PAYMENTS[2:], second))
    assert (report["added"], len(report["repeats"])) == (1, 1)


@pytest.mark.parametrize("source", ["name", "edited", "encoding", "date"])
def test_what_the_release_imported_is_known(app, tmp_path, source):
    """It imported three payments for each source, with that choice made otherwise, and some were edited or deleted."""
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-statements.sqlite", app.store)
    file = write(tmp_path / "later", PAYMENTS + PAYMENTS[1:2])
    options = ["--source", source, "--encoding", "windows-1250", "--name-column", "3", "--date-column", "1"]
    assert app.json("import", file, *options)["added"] == 2
    assert app.json("import", file, *options)["added"] == 0


@pytest.mark.parametrize(
    "text",
    [
        """Charges until: 2026-03-31,Date: 2026-04-01,,
Date,Name,Debit,Credit
2026-03-13,Inn,1.00,
2026-03-14,Pay,,2.00""",
        "Date,Shop,Amount\n2026-03-15,Spa,-3.00\n2026-03-16,Gym,-4.00\n,Total by currency,",
        "Bokföringsdag,Transaktionsdag,Text,Belopp\n2026-03-14,2026-03-13,Ink,-5.00\n2026-03-12,2026-03-12,Oil,-6.00",
    ],
)
def test_what_the_release_imported_with_another_header_name_or_day_is_known(app, tmp_path, text):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-statements.sqlite", app.store)
    (tmp_path / "again").write_text(text)
    report = app.json("import", tmp_path / "again")
    assert (report["added"], len(report["repeats"])) == (0, 2)


def test_the_page_has_a_control_for_each_question(server, open_page):
    page = open_page("/files", locale="en-US")
    statement = b"""Date,Payee,Amount,Way,Status
2026-03-13,Tea,1.50,U,Paid
2026-03-14,Pay,20.00,V,Paid
2026-03-15,Jam,3.00,U,Lapsed
2026-03-16,Bus,2.00,U,Paid"""
    page.locator("#file").set_input_files({"name": "bank.csv", "mimeType": "text/csv", "buffer": statement})
    expect(page.locator(".banner")).to_contain_text("Lapsed")
    page.locator("#choose-skip-status").select_option("Lapsed")
    expect(page.locator(".banner")).to_contain_text("“U”, “V”")
    audit(page)
    page.locator("#choose-out-label").select_option("U")
    expect(page.get_by_text("Money out: $3.50. Money in: $20.00.")).to_be_visible()
    page.locator("[data-import]").click()
    expect(page.get_by_text("Imported 3 expenses")).to_be_visible()


def test_the_page_takes_a_table_for_a_list_if_told_to(server, open_page):
    page = open_page("/files", locale="en-US")
    page.locator("#file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"a;b\nc;d\ne;f"})
    page.locator("#choose-as").select_option("todos")
    expect(page.get_by_text("3 new items to import")).to_be_visible()


def test_a_payment_with_the_value_date_of_one_that_the_release_imported_is_new(app, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-statements.sqlite", app.store)
    file = write(tmp_path / "later", [PAYMENTS[2].replace("15.03.2026;18", "20.03.2026;15")])
    options = ["--source", "name", "--encoding", "windows-1250", "--date-column", "1"]
    assert app.json("import", file, *options)["added"] == 1


def test_names_in_another_script_are_told_apart_across_encodings(app, tmp_path):
    file = tmp_path / "bank.csv"
    file.write_bytes("Date;Payee;Amount\n2026-03-14;Аптека;-5.00".encode("cp1251"))
    app.run("import", file, "--encoding", "windows-1251")
    file.write_text("Date;Payee;Amount\n2026-03-14;Пекарня;-5.00", encoding="utf-8")
    assert app.json("import", file)["added"] == 1


def test_what_the_release_imported_gets_its_account_and_nothing_is_added(app, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-statements.sqlite", app.store)
    count = len(app.json("expense", "list"))
    (tmp_path / "again").write_text("Date,Shop,Amount\n2026-03-15,Spa,-3.00\n2026-03-16,Gym,-4.00\n,Total by currency,")
    assert [app.json("import", tmp_path / "again", "--account", "Main")["updated"] for _ in range(2)] == [2, 0]
    assert len(app.json("expense", "list")) == count
    assert [(account["name"], account["balance"]) for account in app.json("expense", "accounts")] == [("Main", "-7.00")]


def test_another_account_does_not_take_a_payment_that_the_release_imported(app, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "Fixtures/format-1-statements.sqlite", app.store)
    rows = ["2026-03-14,Ink,-1.00", "2026-03-15,Spa,-3.00", "2026-03-17,Oil,-2.00"]
    (tmp_path / "other").write_text("\n".join(["Date,Shop,Amount", *rows]))
    assert app.json("import", tmp_path / "other", "--account", "Joint")["added"] == 3
