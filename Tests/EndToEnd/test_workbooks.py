"""Statements in workbooks and archives, as other programs write them."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

ROWS = [
    ["Date", "Payee", "Amount"],
    [datetime.date(2026, 3, 4), "Bäckerei", -4.1],
    [datetime.date(2026, 3, 5), "Rent", -1200],
    [datetime.date(2026, 3, 6), "Salary", 2000.5],
]
EXPECTED = [("2026-03-04", "Bäckerei", "4.10"), ("2026-03-05", "Rent", "1200.00"), ("2026-03-06", "Salary", "-2000.50")]


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def write_xls(path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                spelling = "M/D/YY" if isinstance(value, datetime.date) else "General"
                sheet.write(line, column, value, xlwt.easyxf(num_format_str=spelling))
    book.save(str(path))


def ods_cell(value):
    if isinstance(value, datetime.date):
        return table.TableCell(valuetype="date", datevalue=value.isoformat())
    if not isinstance(value, str):
        return table.TableCell(valuetype="float", value=value)
    cell = table.TableCell(valuetype="string")
    cell.addElement(text.P(text=value))
    return cell


def write_ods(path, sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name)
        for values in rows:
            row = table.TableRow()
            for value in values:
                row.addElement(ods_cell(value))
            sheet.addElement(row)
        book.spreadsheet.addElement(sheet)
    book.save(str(path))


def zipped(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        writer.writestr("inner", content)
    return archive.getvalue()


def exported(app, folder):
    app.run("export", "--format", "expenses-csv", "--to", folder / "out.csv")
    return (folder / "out.csv").read_text(encoding="utf-8-sig")


def assert_has_expected(app, folder):
    lines = sorted(exported(app, folder).splitlines()[1:])
    assert len(lines) == len(EXPECTED)
    for line, cells in zip(lines, EXPECTED, strict=True):
        assert set(cells) <= {cell.strip('"') for cell in line.split(",")}


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_the_only_statement_of_a_workbook_is_read(app, tmp_path, write):
    write(tmp_path / "book", {"About": [["Your statement"]], "March": ROWS})
    app.run("import", tmp_path / "book")
    assert_has_expected(app, tmp_path)


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_several_statements_are_a_question(app, tmp_path, write):
    write(tmp_path / "book", {"Savings": ROWS[:2], "March": ROWS})
    assert "--sheet" in app.run("import", tmp_path / "book", status=1).stderr
    app.run("import", tmp_path / "book", "--sheet", "march")
    assert_has_expected(app, tmp_path)


def test_a_zipped_workbook_is_read_but_not_at_any_depth(app, tmp_path):
    write_xlsx(tmp_path / "book", {"March": ROWS})
    once = zipped((tmp_path / "book").read_bytes())
    (tmp_path / "twice").write_bytes(zipped(once))
    assert "deep" in app.run("import", tmp_path / "twice", status=1).stderr
    (tmp_path / "once").write_bytes(once)
    app.run("import", tmp_path / "once")
    assert_has_expected(app, tmp_path)


def test_the_one_statement_among_a_zips_files_is_read(app, tmp_path):
    write_xlsx(tmp_path / "book", {"March": ROWS})
    with zipfile.ZipFile(tmp_path / "download", "w") as archive:
        archive.write(tmp_path / "book", "march.xlsx")
        archive.writestr("march.pdf", "%PDF-1.4")
        archive.writestr("readme.txt", "Thank you for banking with us")
    assert "readme.txt" in app.run("import", tmp_path / "download").stderr
    assert_has_expected(app, tmp_path)


def test_an_archive_that_unpacks_too_large_is_refused(app, tmp_path):
    (tmp_path / "large").write_bytes(zipped(bytes(257 << 20)))
    assert "256 MB" in app.run("import", tmp_path / "large", status=1).stderr


def test_a_sheet_of_more_than_ten_megabytes_is_read(app, tmp_path):
    rows = [["2026-03-04", "Shop", -1, f"{number} {'x' * 9000}"] for number in range(1500)]
    write_xlsx(tmp_path / "book", {"March": [["Date", "Payee", "Amount", "Note"], *rows]})
    assert app.json("import", tmp_path / "book", "--dry-run")["added"] == 1500


def test_a_cells_format_names_its_currency(app, tmp_path):
    book = openpyxl.Workbook()
    for row in ROWS[:2]:
        book.active.append(row)
    book.active["C2"].number_format = "#,##0.00 [$€-407]"
    book.save(tmp_path / "book")
    app.run("import", tmp_path / "book")
    assert [row["currency"] for row in app.json("expense", "list")] == ["EUR"]


def test_a_sheet_without_a_name_is_read(app, tmp_path):
    write_xlsx(tmp_path / "named", {"March": ROWS})
    with zipfile.ZipFile(tmp_path / "named") as named, zipfile.ZipFile(tmp_path / "book", "w") as book:
        for part in named.namelist():
            book.writestr(part, named.read(part).replace(b'name="March"', b""))
    app.run("import", tmp_path / "book")
    assert_has_expected(app, tmp_path)
