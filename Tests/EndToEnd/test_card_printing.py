"""PDFs, as Poppler draws them."""

import re
import shutil
import subprocess

import pytest
from harness import PHONE
from pictures import BLUE, RED, encoded, halves, is_near
from PIL import Image, ImageChops, ImageOps
from playwright.sync_api import expect

GREEN, YELLOW, WHITE = (30, 160, 60), (240, 220, 40), (255, 255, 255)
#: The left half of each side's photo. The right half is blue, which tells which way up it is.
COLOURS = {"front": RED, "inside": GREEN, "back": YELLOW}


def pages_of(path):
    count = int(subprocess.run(["vipsheader", "-f", "n-pages", path], capture_output=True, check=True).stdout)
    for number in range(count):
        subprocess.run(["vips", "pdfload", path, f"{path}.{number}.png", "--page", str(number)], check=True)
    return [Image.open(f"{path}.{number}.png").convert("RGB") for number in range(count)]


def printed(app, card, path, *options):
    app.run("card", "render", card, "--to", path, "--force", *options)
    return pages_of(path)


def side_on(panel):
    """The side whose photo is upright in the middle of a panel."""
    left, right = (panel.getpixel((int(panel.width * share), panel.height // 2)) for share in (0.4, 0.6))
    return next((side for side, colour in COLOURS.items() if is_near(left + right, colour + BLUE)), None)


def folded(top, under, is_upright):
    """Folds the left or the upper half backwards. Each face is as it shows from its own side, turned like a book.

    Gives the faces of the half that stays, and then those of the half that now lies behind it.
    """
    width, height = top.size
    under = ImageOps.mirror(under)
    near, far = (0, height // 2, width, height), (0, 0, width, height // 2)
    if is_upright:
        near, far = (width // 2, 0, width, height), (0, 0, width // 2, height)
    turn = ImageOps.mirror if is_upright else ImageOps.flip
    seen_from_front = [top.crop(near), under.crop(near), turn(under.crop(far)), turn(top.crop(far))]
    return [ImageOps.mirror(face) if number % 2 else face for number, face in enumerate(seen_from_front)]


@pytest.mark.parametrize("shape", ["tall", "wide"])
def test_the_sides_are_where_they_belong_once_the_sheet_is_folded(app, tmp_path, shape):
    card = app.json("card", "new", *(["--landscape"] if shape == "wide" else []))["id"]
    for side, colour in COLOURS.items():
        (tmp_path / side).write_bytes(encoded(halves(colours=[colour, BLUE])))
        app.run("card", "add-photo", card, tmp_path / side, "--side", side)
    is_tall = shape == "tall"

    outer, inner = printed(app, card, tmp_path / "half.pdf", "--paper", "a4-folded")
    # The short edge of a tall card's sheet is upright, as a book's spine is. That of a wide card's is level.
    front, _, message, back = folded(outer, inner if is_tall else inner.rotate(180), is_tall)
    assert [side_on(face) for face in (front, message, back)] == ["front", "inside", "back"]

    (sheet,) = printed(app, card, tmp_path / "quarter.pdf", "--paper", "letter-quarter")
    assert sorted(sheet.size) == [612, 792]
    outer, _, _, inner = folded(sheet, Image.new("RGB", sheet.size), not is_tall)
    front, _, message, back = folded(outer, inner, is_tall)
    assert [side_on(face) for face in (front, message, back)] == ["front", "inside", "back"]

    assert [side_on(page) for page in printed(app, card, tmp_path / "flat.pdf")] == ["front", "inside", "back"]


def test_a_front_alone_has_one_page_and_its_photo_runs_into_the_bleed(server, tmp_path):
    card = server.json("card", "new")["id"]
    photo = server.request("POST", f"/api/v1/cards/{card}/photos", encoded(halves())).json
    box = {"x": 0, "y": 0, "width": 1300, "height": 2000, "rotation": 0}
    server.api("PATCH", f"/card-elements/{photo['id']}", {"box": box})
    (plain,) = printed(server, card, tmp_path / "plain.pdf", "--paper", "letter-folded")
    assert plain.size == (792, 612) and plain.crop((0, 0, 395, 612)).getcolors() == [(395 * 612, WHITE)]

    (page,) = printed(server, card, tmp_path / "shop.pdf", "--bleed", "--crop-marks")
    assert page.size == (360 + 54, 504 + 54)
    assert is_near(page.getpixel((100, 20)), RED) and page.getpixel((100, 16)) == WHITE
    marks = ImageChops.invert(page.crop((0, 0, page.width, 14)).convert("L")).getbbox()
    assert marks[::2] == pytest.approx((27, 387), abs=1)


def test_a_hundred_names_store_and_decode_a_photo_once(app, tmp_path):
    (tmp_path / "photo").write_bytes(encoded(Image.effect_noise((1200, 900), 60), "JPEG"))
    card = app.json("card", "new", "--template", "thanks")["id"]
    app.run("card", "add-photo", card, tmp_path / "photo")
    names = tmp_path / "names.txt"
    rows = "".join(f" Guest {number}\tHigh St\r\n\r\n" for number in range(100))
    names.write_text(f"Name\tAddress\r\n{rows}", encoding="utf-16")
    render = ["card", "render", card, "--to", tmp_path / "all.pdf", "--paper", "a4-folded", "--names", names]
    assert "No text on the card has {name}" in app.run(*render, status=1).stderr
    app.run("card", "edit-text", card, "your kindness", "--text", "Dear {Name}, thank you for coming.")

    counter = tmp_path / "bin/vips"
    counter.parent.mkdir()
    counter.write_text(f'#!/bin/sh\necho "$1" >>{tmp_path}/calls\nexec {shutil.which("vips")} "$@"\n')
    counter.chmod(0o755)
    app.env["PATH"] = f"{counter.parent}:{app.env['PATH']}"
    notes = app.run(*render).stderr
    assert "100 cards, from “Guest 0” to “Guest 99”" in notes and "short edge" in notes
    pdf = (tmp_path / "all.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 200 and pdf.count(b"/Subtype /Image") == 1
    assert (tmp_path / "calls").read_text() == "thumbnail\n"

    names.write_bytes("Zoë\n".encode("latin-1"))
    assert "UTF-8" in app.run(*render, "--force", status=1).stderr
    names.write_text("Ann\n" * 1001)
    assert "1,000 names" in app.run(*render, "--force", status=1).stderr


def test_the_print_page_shows_the_sheets_and_fills_in_pasted_names(server, open_page, tmp_path):
    card = server.json("card", "new")["id"]
    server.run("card", "add-text", card, "For {name}", "--side", "inside", "--size", "80")
    page = open_page(f"/cards/{card}/print", **PHONE)
    expect(page.locator("figcaption")).to_contain_text(["Flip on this short edge", "Inside"])
    expect(page.locator("#warnings")).to_contain_text("{name} will print as it stands")
    page.get_by_label("Names").fill("Ω <b>\n\nThe neighbours\n")
    page.reload()
    expect(page.locator("#warnings .banner")).to_be_hidden()
    page.get_by_label("Paper").select_option("a4-quarter")
    page.get_by_label("Crop marks").check()
    expect(page.locator("#download")).to_have_attribute("href", re.compile("cropMarks"))
    expect(page.locator("figure")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").tap()
    download.value.save_as(tmp_path / "names.pdf")
    expect(page.locator(".toast")).to_contain_text("2 cards, from “Ω <b>” to “The neighbours”")
    first, second = pages_of(tmp_path / "names.pdf")

    assert ImageChops.difference(first, second).getbbox() is not None
    server.run("card", "edit-text", card, "For", "--text", "For The neighbours")
    assert printed(server, card, tmp_path / "one.pdf", "--paper", "a4-quarter", "--crop-marks") == [second]
