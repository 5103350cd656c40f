import hashlib
import json
import re
import subprocess

import pytest
from pictures import BLUE, RED, encoded, halves, is_near
from PIL import Image


def render(app, card, path):
    app.run("card", "render", card["id"], "--to", path, "--force")
    return Image.open(path)


def on_its_side():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    return encoded(halves().rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize("kind", ["rotated", "webp", "palette", "heic", "deep"])
def test_photos_come_out_upright_in_their_colours_and_without_metadata(app, tmp_path, kind):
    source = tmp_path / "photo"
    made = {"rotated": on_its_side(), "webp": encoded(halves(), "WEBP"), "palette": encoded(halves().quantize())}
    source.write_bytes(made.get(kind, encoded(halves())))
    if kind in ("heic", "deep"):
        target = tmp_path / ("photo.heic" if kind == "heic" else "photo.png")
        subprocess.run(["vips", "colourspace", source, target, "srgb" if kind == "heic" else "rgb16"], check=True)
        target.rename(source)
    card = app.json("card", "new")
    app.run("card", "add-photo", card["id"], source)
    image = render(app, card, tmp_path / "card.jpg")
    assert image.size == (1300, 2000) and b"Secret" not in (tmp_path / "card.jpg").read_bytes()
    assert is_near(image.getpixel((250, 1000)), RED) and is_near(image.getpixel((1050, 1000)), BLUE)


def test_transparency_shows_the_background(app, tmp_path):
    (tmp_path / "clear").write_bytes(encoded(Image.new("LA", (50, 50), (0, 0))))
    card = app.json("card", "new")
    app.run("card", "add-photo", card["id"], tmp_path / "clear")
    image = render(app, card, tmp_path / "card.jpg")
    assert is_near(image.getpixel((650, 1000)), image.getpixel((5, 5)), 3)


def test_the_crop_starts_on_the_part_that_matters(app, tmp_path):
    wide = Image.new("RGB", (1800, 600), (128, 128, 128))
    wide.paste(RED, (1500, 220, 1660, 380))
    wide.save(tmp_path / "wide.png")
    card = app.json("card", "new", "--template", "love")
    app.run("card", "add-photo", card["id"], tmp_path / "wide.png", "--frame", "none", "--black-and-white")
    grey = render(app, card, tmp_path / "card.png").crop((150, 800, 1150, 801))
    assert sum(is_near(pixel, (70, 70, 70)) for pixel in grey.get_flattened_data()) > 250
    original = app.json("card", "list")[0]["elements"][0]["photo"]["original"]
    assert hashlib.sha256((tmp_path / "wide.png").read_bytes()).hexdigest() in original.values()


def test_one_bad_file_among_several_is_named_and_adds_none(app, tmp_path):
    (tmp_path / "good.png").write_bytes(encoded(halves()))
    (tmp_path / "notes.txt").write_text("No picture")
    card = app.json("card", "new")
    refused = app.run("card", "add-photo", card["id"], tmp_path / "good.png", tmp_path / "notes.txt", status=1)
    assert "notes.txt: That is no JPEG" in refused.stderr and app.json("card", "list") == [card]


def test_a_bad_photo_leaves_the_card_as_it_was(app, tmp_path):
    whole = encoded(Image.effect_noise((600, 600), 60), "JPEG")
    bad = [
        (whole[: len(whole) // 2], "damaged"),
        (b"<svg/>", "no JPEG"),
        (encoded(Image.new("1", (12000, 11000))), "120"),
    ]
    card = app.json("card", "new")
    for content, words in bad:
        (tmp_path / "photo.jpg").write_bytes(content)
        assert words in app.run("card", "add-photo", card["id"], tmp_path / "photo.jpg", status=1).stderr
    assert app.json("card", "list") == [card]


@pytest.mark.parametrize(("paper", "points"), [("5x7", [360, 504]), ("a6", [298, 420]), ("a4-folded", [842, 595])])
def test_a_pdf_has_its_true_size_and_warns_of_a_small_photo(app, tmp_path, paper, points):
    (tmp_path / "small").write_bytes(encoded(halves((60, 40))))
    card = app.json("card", "new")
    app.run("card", "add-photo", card["id"], tmp_path / "small")
    assert "blurred" in app.run("card", "render", card["id"], "--to", tmp_path / "card.pdf", "--paper", paper).stderr
    size = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", (tmp_path / "card.pdf").read_bytes())
    assert [round(float(number)) for number in size.groups()] == points


def test_a_folder_of_cards_with_faults(app, tmp_path):
    folder = tmp_path / "Documents"
    folder.mkdir()
    for path in [folder / "inside", tmp_path / "outside"]:
        path.write_bytes(encoded(halves()))
    (folder / "link").symlink_to(tmp_path / "outside")
    transform = {"size": [250, 180], "offset": [0, 150], "rotation": {"degrees": 180}}
    names = ["../outside", "link", None, "inside"]
    images = [{"transform": transform, "imageFilename": name, "frameIndex": 40} for name in names]
    (folder / "early.rwcard").write_text(json.dumps({"imageElements": images}))
    (folder / "notes.txt").write_text("Nothing to do with cards")
    said = app.run("import", folder).stderr
    assert all(words in said for words in ["screen points", "no frame", "leads out", "“link” is not in"])
    (card,) = app.json("card", "list")
    assert [element["photo"] is not None for element in card["elements"]] == [False, False, False, True]
    assert is_near(render(app, card, tmp_path / "card.png").getpixel((400, 1500)), BLUE)

    (folder / "bad.rwcard").write_text('{"imageElements": [')
    assert "bad.rwcard" in app.run("import", folder, status=3).stderr
    assert len(app.json("card", "list")) == 1


def test_an_export_has_what_every_edition_needs_and_looks_the_same_again(server, tmp_path):
    card = server.json("card", "new", "--template", "birthday")
    server.request("POST", f"/api/v1/cards/{card['id']}/photos", encoded(halves()))
    server.run("card", "edit", card["id"], "--name", "Fortieth")
    server.run("card", "add-text", card["id"], "Made at home", "--side", "back", "--shadow")
    said = server.run("export", "--format", "rwcard", "--to", tmp_path / "out").stderr
    assert all(loss in said for loss in ["nearest iOS fonts", "insides and backs", "no names"])
    assert "--force" in server.run("export", "--format", "rwcard", "--to", tmp_path / "out", status=1).stderr
    written = json.loads((tmp_path / "out" / f"{card['id']}.rwcard").read_text())
    assert written.keys() == {"id", "backgroundColor", "imageElements", "textElements"}
    assert [(image["frame"], image["frameIndex"]) for image in written["imageElements"]].count((0, 0)) == 1
    assert [text["text"] for text in written["textElements"]] == ["Happy", "BIRTHDAY"]
    assert Image.open(tmp_path / "out" / card["id"]).size == (260, 400)

    before = render(server, card, tmp_path / "before.png").resize((65, 100))
    (tmp_path / "cards.tar").write_bytes(server.request("GET", "/api/v1/exports/rwcard").data)
    server.env["KEEPSAKE_STORE"] = str(tmp_path / "other.sqlite")
    server.run("import", tmp_path / "cards.tar")
    assert is_near(render(server, card, tmp_path / "after.png").resize((65, 100)).tobytes(), before.tobytes(), 12)
