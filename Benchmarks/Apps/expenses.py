"""Expenses, accounts and statements."""

import io
import os
import random
from datetime import timedelta

import openpyxl
from harness import Keepsake
from measuring import FOLDER, NOW, importing, new_app, page, race, report, seconds


def expenses() -> None:
    dice = random.Random(1)
    rows = [
        f"{NOW - timedelta(days=n // 10):%F},Shop {dice.randrange(900)},-{dice.uniform(1, 90):.2f}\n"
        for n in range(100_000)
    ]
    month = [row for row in rows if row.startswith(f"{NOW:%Y-%m}")]
    (large, long, peak), (_, short, _), (alone, _, _) = (
        importing("".join(["Date,Payee,Amount\n", *part]).encode()) for part in (rows, rows[:10_000], month)
    )
    report("Import 100,000 bank rows, against ten times 10,000", long, short * 10, 1.2, "s")
    report("Its memory, against the limit", peak, 300, 1, "MB")
    for title, path in [("expenses", "/expenses"), ("report", "/expenses/report")]:
        report(
            f"A month's {title} among 100,000, against that month alone",
            *race(101, page(large, path), page(alone, path)),
            2,
        )


def household(count: int, rows_a_day: int) -> tuple[Keepsake, float]:
    """Three accounts with transfers, and a typed expense for every hundredth row. Also the time of their imports."""
    app, dice = new_app(), random.Random(1)
    balances = {"Current": 10**9, "Savings": 0, "Card": 0}
    files: dict[str, list[str]] = {name: ["Date,Payee,Amount,Balance"] for name in balances}
    typed = ["Date,Name,Amount,Kind,Type,Category,Note"]
    for number in range(count * 10 // 11):
        day, cents = f"{NOW - timedelta(days=(count * 10 // 11 - number) // rows_a_day):%F}", dice.randrange(100, 9000)
        shop = "".join(chr(97 + int(digit)) for digit in f"{dice.randrange(900):03}")
        rows = [(dice.choice(["Current", "Card"]), f"SHOP {shop.upper()} {dice.randrange(1000, 9999)}", -cents)]
        if number % 10 == 0:
            rows = [("Current", "TRANSFER TO SAVINGS", -cents), ("Savings", "TRANSFER FROM CURRENT", cents)]
        elif number % 100 == 1:
            typed.append(f"{day},{shop},{cents / 100:.2f},spending,Personal,Fun,")
        for account, text, change in rows:
            balances[account] += change
            files[account].append(f"{day},{text},{change / 100:.2f},{balances[account] / 100:.2f}")
    for name, lines in {"typed": typed, **files}.items():
        (FOLDER / name).write_text("\n".join(lines))
    app.run("import", FOLDER / "typed")
    elapsed = seconds(
        lambda: [app.run("import", FOLDER / name, "--account", name, "--spent", "negative") for name in files]
    )
    assert len(app.json("expense", "list", "--category", "Fun", "--account", "-")) == 0
    return app, elapsed


def accounts() -> None:
    pages = {
        "The accounts page": "/expenses/accounts",
        "The year's report": "/expenses/year",
        "A search within a month": "/expenses?within=month&search=shop+bcd",
    }
    for spread, rates in {"at 10 a day": (10, 10), "in one year": (250, 25)}.items():
        (large, long), (small, short) = household(100_000, rates[0]), household(10_000, rates[1])
        report(f"Import and match 100,000 rows {spread}, against ten times 10,000", long, short * 10, 1.2, "s")
        for title, path in pages.items():
            report(f"{title} with those, against 10,000", *race(101, page(large, path), page(small, path)), 2)


def statement_rows(count: int) -> list[list[str]]:
    """A header, and rows with long texts, accents and a running balance."""
    dice = random.Random(1)
    header = "Buchungstag;Valuta;Buchungstext;Empfänger;Verwendungszweck;IBAN;Betrag;Währung;Saldo;Status"
    rows = [header.split(";")]
    balance = 10**9
    for number in range(count):
        cents = dice.randrange(100, 9000) * (-1 if number % 9 else 1)
        balance += cents
        day = f"{NOW - timedelta(days=(count - number) // 30):%d.%m.%Y}"
        texts = ["Überweisung", f"Bäckerei {dice.randrange(5000)}", f"Rechnung {dice.randrange(10**9)} vom {day}"]
        money = [f"{cents / 100:.2f}", "EUR", f"{balance / 100:.2f}"]
        rows.append([day, day, *texts, f"DE{dice.randrange(10**20)}", *money, "Gebucht"])
    return rows


def workbook(rows: list[list[str]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def statements() -> None:
    rows = statement_rows(100_000)
    released = os.environ["RELEASED_BINARY"]
    for columns in ([0, 3, 6], range(10)):
        table = "\n".join(";".join(row[column] for column in columns) for row in rows).encode()
        times = race(7, lambda table=table: importing(table), lambda table=table: importing(table, released))
        report(f"Import 100,000 rows of {len(columns)} columns, against 0.1.0", *times, 0.5, "s")
    report("Its memory, against the limit", importing(table)[2], 300, 1, "MB")
    (_, long, peak), (_, short, _) = importing(workbook(rows)), importing(workbook(rows[:10_001]))
    report("The same rows from an `.xlsx`, against ten times 10,000", long, short * 10, 1.2, "s")
    report("Its memory, against the limit", peak, 300, 1, "MB")
