import io

import pytest
from harness import DESKTOP, PHONE, audit, expect_mark
from pictures import encoded, halves
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

PHOTO = {"name": "photo.png", "mimeType": "image/png", "buffer": encoded(halves())}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *frames):
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart"] + ["touchMove"] * (len(frames) - 1) + ["touchEnd"]
    for kind, points in zip(kinds, [*frames, []], strict=True):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_a_card_built_by_gestures_survives_sigkill(server, open_page):
    page = open_page("/cards", **PHONE)
    page.get_by_role("button", name="New card").tap()
    page.get_by_role("button", name="Blank", exact=True).tap()
    with page.expect_file_chooser() as chooser:
        page.locator("[data-add-photo]").tap()
    chooser.value.set_files(PHOTO)
    x, y = centre(page.locator("[data-kind=photo] .hit"))
    touch(page, [(x - 20, y), (x + 20, y)], [(x - 20, y - 10), (x + 20, y + 10)], [(x, y - 30), (x, y + 30)])
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Moved a photo")
    touch(page, [(x, y)], [(x + 2, y - 40)], [(x + 3, y - 100)])
    page.get_by_role("button", name="Frame").tap()
    page.get_by_role("radio", name="Cloud").tap()
    page.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Text", exact=True).tap()
    page.get_by_role("textbox", name="Text").fill("Hello\nthere")
    page.get_by_role("button", name="Save").tap()
    expect(page.locator("#element-tools")).to_have_attribute("data-selected", "text")
    page.get_by_role("button", name="Back", exact=True).tap()
    expect_mark(page, "saved")

    server.kill()
    text, photo = server.json("card", "list")[0]["elements"]
    assert (text["text"], photo["frame"]) == ("Hello\nthere", "cloud")
    assert (photo["box"]["x"], photo["box"]["rotation"]) == (0, 90)
    assert photo["box"]["width"] == pytest.approx(1350, rel=0.03) and photo["box"]["y"] < -300
    assert len(server.json("history")) == 7 and server.json("check")["ok"]


def test_the_mouse_and_the_keyboard(server, open_page):
    card = server.json("card", "new")
    server.request("POST", f"/api/v1/cards/{card['id']}/photos", PHOTO["buffer"])
    page = open_page(f"/cards/{card['id']}", **DESKTOP)
    page.get_by_role("button", name="Photo on the card").click()
    (x, y), (right, _) = centre(page.locator(".hit")), centre(page.locator("[data-handle^=width]"))
    page.mouse.move(right, y)
    page.mouse.down()
    page.mouse.move((x + right) / 2, y, steps=3)
    page.mouse.up()
    page.get_by_role("button", name="Crop").click()
    page.get_by_label("Zoom").fill("2")
    page.get_by_role("button", name="Crop").click()
    page.get_by_role("button", name="Photo on the card").press("Shift+ArrowDown")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Moved a photo")
    page.wait_for_function("() => JSON.parse(document.querySelector('[data-drawn]').dataset.drawn).y === 50")
    (photo,) = server.json("card", "list")[0]["elements"]
    assert photo["box"]["width"] == pytest.approx(450, rel=0.03) and photo["crop"]["zoom"] == 2
    page.keyboard.press("Delete")
    expect(page.locator("[data-element]")).to_have_count(0)


def test_the_export_matches_the_editor(server, open_page):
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
        photo = server.request("POST", f"/api/v1/cards/{card}/photos", PHOTO["buffer"]).json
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
    page = open_page(f"/cards/{card}", device_scale_factor=2, **DESKTOP)
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    exported = server.request("GET", f"/api/v1/cards/{card}/render/png").data
    shown = page.screenshot(clip=page.locator("#background").bounding_box())
    pair = [
        Image.open(io.BytesIO(data)).convert("RGB").resize((650, 1000)).filter(ImageFilter.BoxBlur(2))
        for data in (shown, exported)
    ]
    counts = ImageChops.difference(*pair).crop((6, 6, 644, 994)).convert("L").histogram()
    assert sum(counts[64:]) / sum(counts) < 0.001


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    server.run("card", "new", "--template", "thanks")
    page = open_page("/cards", color_scheme=scheme, reduced_motion="reduce", **device)
    audit(page)
    page.get_by_role("link", name="Thank you").click()
    page.get_by_role("button", name="Thank you").click()
    audit(page)
    page.get_by_role("button", name="Edit").click()
    audit(page)
