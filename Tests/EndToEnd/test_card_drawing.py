"""A card looks the same in the editor, in an export, and as it did when it was saved."""

import io
import shutil
from pathlib import Path

from harness import DESKTOP
from pictures import encoded, halves
from PIL import Image, ImageChops, ImageFilter, ImageStat

FIXTURES = Path(__file__).parents[1] / "Fixtures"
PHOTO = encoded(halves())


def unlike_share(first, second, tolerance):
    """How much of two pictures of a card differs, once their edges are softened."""
    pair = [image.convert("RGB").resize((650, 1000)).filter(ImageFilter.BoxBlur(2)) for image in (first, second)]
    red, green, blue = ImageChops.difference(*pair).crop((6, 6, 644, 994)).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[tolerance:]) / sum(counts)


def shown_and_exported(server, page, card, side):
    page.goto(f"/cards/{card}?side={side}")
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    page.evaluate("for (const aid of document.querySelectorAll('#margins, #margin-warning')) aid.style.opacity = 0")
    shown = page.screenshot(clip=page.locator("#background").bounding_box())
    exported = server.request("GET", f"/api/v1/cards/{card}/render/png?side={side}").data
    return [Image.open(io.BytesIO(data)).convert("RGB") for data in (shown, exported)]


def test_the_export_matches_the_editor_for_every_frame_and_face(server, open_page):
    card = server.json("card", "new")["id"]
    frames = [
        "circle",
        "rectangle",
        "rounded",
        "heart",
        "lens",
        "chevron",
        "cone",
        "cloud",
        "diamond",
        "hexagon",
        "octagon",
    ]
    faces = ["sans", "heavy", "serif", "italic", "script", "handwriting", "display", "typewriter"]
    for number, frame in enumerate(frames):
        photo = server.request("POST", f"/api/v1/cards/{card}/photos", PHOTO).json
        box = {
            "x": number % 4 * 310 - 465,
            "y": number // 4 * 290 - 830,
            "width": 260,
            "height": 220,
            "rotation": number * 25,
        }
        server.api(
            "PATCH",
            f"/card-elements/{photo['id']}",
            {"frame": frame, "box": box, "crop": {"zoom": 1.5, "x": 0.1, "y": 0}},
        )
    for number, face in enumerate(faces):
        words = {
            "text": "Joyeux Noël 🎂\nשלום עולם",
            "face": face,
            "alignment": ["left", "center", "right"][number % 3],
        }
        text = server.api("POST", f"/cards/{card}/texts", words, status=201)
        box = {
            "x": number % 2 * 620 - 310,
            "y": number // 2 * 250 + 90,
            "width": 560,
            "height": 200,
            "rotation": number * 3 - 9,
        }
        server.api("PATCH", f"/card-elements/{text['id']}", {"box": box})
    page = open_page("/cards", device_scale_factor=2, **DESKTOP)
    assert unlike_share(*shown_and_exported(server, page, card, "front"), tolerance=80) < 0.001


def test_the_export_matches_the_editor_for_each_effect_and_side(server, open_page):
    card = server.json("card", "new", "--inside-background", "#88bbcc", "--back-background", "#ddaa66")["id"]
    tones = [{"brightness": 70}, {"brightness": -70}, {"warmth": 90}, {"warmth": -90}, {"isBlackAndWhite": True}]
    effects = {
        "inside": [{"hasOutline": True}, {"hasShadow": True}, {"hasBacking": True}, {"size": 44}],
        "back": [*tones, {"hasOutline": True}, {"hasShadow": True}],
    }
    photo = encoded(halves(colours=[(190, 120, 70), (60, 110, 170)]))
    boxes = [
        {"x": x, "y": y, "width": 520, "height": 380, "rotation": 0}
        for y in (-690, -230, 230, 690)
        for x in (-300, 300)
    ]
    page = open_page("/cards", device_scale_factor=2, **DESKTOP)
    for side, changes in effects.items():
        edits = []
        for box in boxes[: len(changes)]:
            if side == "inside":
                words = {"text": "Many happy\nreturns 🎂", "face": "heavy", "color": "#ffffff", "side": side}
                element = server.api("POST", f"/cards/{card}/texts", words, status=201)
            else:
                element = server.request("POST", f"/api/v1/cards/{card}/photos?side={side}", photo).json
            edits.append({"id": element["id"], "box": box})
        server.api("PATCH", f"/cards/{card}/elements", {"elements": edits})
        plain = Image.open(io.BytesIO(server.request("GET", f"/api/v1/cards/{card}/render/png?side={side}").data))
        edits = [{"id": edit["id"], **change} for edit, change in zip(edits, changes, strict=True)]
        server.api("PATCH", f"/cards/{card}/elements", {"elements": edits})
        shown, exported = shown_and_exported(server, page, card, side)
        for box, change in zip(boxes, changes, strict=False):
            effect, mismatch = (mean_difference(exported, other, box) for other in (plain, shown))
            assert mismatch < effect / 2, change


def mean_difference(first, second, box):
    """In and just around a box, at a tenth of the size."""
    x, y = (box["x"] + 650) // 10, (box["y"] + 1000) // 10
    pair = [image.convert("RGB").resize((130, 200)).crop((x - 29, y - 22, x + 29, y + 22)) for image in (first, second)]
    return sum(ImageStat.Stat(ImageChops.difference(*pair)).mean)


def test_a_card_that_the_release_saved_looks_as_the_release_drew_it(app, tmp_path):
    shutil.copy(FIXTURES / "format-1-card.sqlite", app.store)
    (card,) = app.json("card", "list")
    app.run("card", "render", card["id"], "--to", tmp_path / "card.png")
    assert unlike_share(Image.open(tmp_path / "card.png"), Image.open(FIXTURES / "format-1-card.jpg"), 48) < 0.001
    assert {element["side"] for element in card["elements"]} == {"front"}
    assert [hit["kind"] for hit in app.json("search", "jumper")] == ["card"]
