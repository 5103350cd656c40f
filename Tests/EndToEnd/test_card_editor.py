import io
import re

import pytest
from harness import DESKTOP, PHONE, audit, expect_mark
from pictures import encoded, halves, is_near
from PIL import Image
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
    page.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Backward").tap()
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
    photo = page.locator("#stage").get_by_role("button", name="Photo on the card")
    photo.click()
    (x, y), (right, _) = centre(page.locator(".hit")), centre(page.locator("[data-handle^=width]"))
    page.mouse.move(right, y)
    page.mouse.down()
    page.mouse.move((x + right) / 2, y, steps=3)
    page.mouse.up()
    page.get_by_role("button", name="Crop").click()
    page.get_by_label("Zoom").fill("2")
    page.get_by_role("button", name="Done").click()
    photo.press("Shift+ArrowDown")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Moved a photo")
    page.wait_for_function("() => JSON.parse(document.querySelector('[data-drawn]').dataset.drawn).y === 50")
    (photo,) = server.json("card", "list")[0]["elements"]
    assert photo["box"]["width"] == pytest.approx(450, rel=0.03) and photo["crop"]["zoom"] == 2
    page.keyboard.press("Delete")
    expect(page.locator("[data-element]")).to_have_count(0)


def drag(page, locator, right, down):
    """Leaves the button pressed."""
    x, y = centre(locator)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)


def stored(server, side="front"):
    return [element for element in server.json("card", "list")[0]["elements"] if element["side"] == side]


def test_a_three_photo_birthday_card_with_a_message_takes_six_taps(server, open_page):
    page = open_page("/cards", **PHONE)
    page.evaluate("localStorage.taps = 0")
    page.add_init_script("addEventListener('pointerdown', () => localStorage.taps++)")
    page.reload()
    page.get_by_role("button", name="New card").tap()
    page.get_by_role("button", name="Birthday").tap()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Photo", exact=True).tap()
    chooser.value.set_files([PHOTO] * 3)
    expect(page.locator("#stage [data-kind=photo]")).to_have_count(3)
    page.get_by_role("link", name="Inside").tap()
    page.get_by_role("button", name="Wishing you").tap()
    expect(page.get_by_role("textbox", name="Text")).to_be_focused()
    assert page.locator("dialog[open]").count() == 0
    message = "Have a wonderful day. We are all coming on Sunday, and we are bringing the cake."
    page.keyboard.type(message)
    page.get_by_role("button", name="Done").tap()
    expect(page.locator("#stage").get_by_role("button", name=message)).to_be_visible()
    expect_mark(page, "saved")
    assert page.evaluate("localStorage.taps") == "6"
    assert [element["text"] for element in stored(server, "inside")][-1] == message


def test_new_text_is_typed_where_it_lands_in_every_engine(server, tab):
    card = server.json("card", "new")["id"]
    tab.go(f"/cards/{card}?side=back")
    tab.click("[data-add-text]")
    tab.click(".chip.face-script")
    assert tab.run("() => document.activeElement.id") == "typing"
    tab.type("Made by hand")
    tab.until("() => document.querySelector('[data-element]')?.getAttribute('aria-label') === 'Made by hand'")
    middle = "(id) => { const box = document.querySelector(id).getBoundingClientRect(); return box.y + box.height / 2 }"
    assert tab.run(middle, "#typing") == pytest.approx(tab.run(middle, ".hit"), abs=3)
    tab.click("[data-mode=''][data-shown-for=styling]")
    tab.expect_mark("saved")
    assert [(text["text"], text["face"]) for text in stored(server, "back")] == [("Made by hand", "script")]


def test_words_that_wait_for_the_server_are_there_when_their_text_is_opened_again(server, open_page):
    card = server.json("card", "new")["id"]
    server.run("card", "add-text", card, "One")
    page = open_page(f"/cards/{card}", **DESKTOP)
    page.locator("#stage").get_by_role("button", name="One").click()
    page.context.set_offline(True)
    for word in [" two", " three"]:
        page.get_by_role("button", name="Edit").click()
        page.keyboard.type(word)
        page.get_by_role("button", name="Done").click()
    page.context.set_offline(False)
    expect_mark(page, "saved")
    assert [text["text"] for text in stored(server)] == ["One two three"]


def test_layouts_swapping_and_adjusting(server, open_page):
    card = server.json("card", "new", "--template", "birthday-candles")["id"]
    for width in (500, 600):
        server.request("POST", f"/api/v1/cards/{card}/photos", encoded(halves((width, 400))))
    page = open_page(f"/cards/{card}", **DESKTOP)
    for choice in ["Circles", "Mint"]:
        page.get_by_role("button", name=choice).click()
        expect(page.get_by_role("button", name=choice)).to_have_attribute("aria-pressed", "true")
    before = [element for element in stored(server) if element["photo"]]
    first, second = page.locator("[data-kind=photo] .hit").all()
    drag(page, first, *(to - start for start, to in zip(centre(first), centre(second), strict=True)))
    page.mouse.up()
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Swapped two photos")
    page.get_by_role("button", name="Adjust").click()
    page.get_by_label("Brightness").fill("40")
    expect(page.locator("#stage filter")).to_have_count(1)
    after = [element for element in stored(server) if element["photo"]]
    assert [(photo["photo"]["width"], photo["brightness"]) for photo in after] == [(600, 40), (500, 0)]
    assert [photo["box"] for photo in after] == [photo["box"] for photo in before]
    assert {photo["frame"] for photo in after} == {"circle"}


def test_guides_several_locks_layers_and_the_margins(server, open_page):
    card = server.json("card", "new")["id"]
    for words, x, y in [("One", -203, -500), ("Two", 250, 400)]:
        text = server.api("POST", f"/cards/{card}/texts", {"text": words}, status=201)
        box = {"x": x, "y": y, "width": 300, "height": 200, "rotation": 0}
        server.api("PATCH", f"/card-elements/{text['id']}", {"box": box})
    page = open_page(f"/cards/{card}", **DESKTOP)
    one, two = (page.locator("#stage").get_by_role("button", name=name) for name in ["One", "Two"])
    scale = page.evaluate("document.querySelector('#stage').getScreenCTM().a")

    def release(step):
        page.mouse.up()
        expect(page.locator("#undo")).to_have_attribute("title", f"Undo: {step}")
        expect_mark(page, "saved")
        return [element["box"]["x"] for element in stored(server)]

    drag(page, two, -453 * scale + 3, 0)
    expect(page.locator("#guides")).to_have_attribute("d", re.compile("^M-(203|353|53) "))
    assert release("Moved the text “Two”") == pytest.approx([-203, -203])

    one.click(modifiers=["Shift"])
    drag(page, one, -227 * scale + 3, 0)
    assert release("Changed 2 elements") == pytest.approx([-430, -430])
    expect(page.locator("#margin-warning")).to_be_empty()
    page.keyboard.press("Shift+ArrowLeft")
    expect(page.locator("#margin-warning")).to_contain_text("outside the safe margins")

    page.locator("#layers li").last.get_by_role("button", name="Locked").click()
    expect(one).to_have_attribute("data-locked", "")
    page.locator("#layers li").last.get_by_role("button", name="Move").press("ArrowUp")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Brought the text “One” forward")
    drag(page, one, 100, 0)
    assert release("Moved the text “Two”")[1] == pytest.approx(-480)
    page.get_by_role("button", name="Delete").click()
    page.locator("#layers").get_by_role("button", name="One").click()
    page.keyboard.press("Delete")
    expect(page.locator(".toast")).to_contain_text("That is locked")
    expect(two).to_have_count(0)
    assert [(text["text"], text["isLocked"]) for text in stored(server)] == [("One", True)]


def test_thumbnails_show_their_cards_colours_before_they_load(server, open_page):
    server.run("card", "new", "--template", "holidays", "--name", "December")
    page = open_page("/today", service_workers="block", **PHONE)
    page.route(re.compile("/thumbnail|/templates/"), lambda route: None)
    page.goto("/cards", wait_until="domcontentloaded")
    expect(page.locator("#rows")).to_have_text("December")
    page.get_by_role("button", name="New card").tap()
    candles = page.get_by_role("button", name="Candles").locator(".thumbnail")
    picture = Image.open(io.BytesIO(candles.screenshot(animations="disabled"))).convert("RGB")
    assert is_near(picture.getpixel((picture.width // 2, 8)), (0x14, 0x30, 0x4A))
    assert len(picture.getcolors(10_000)) > 3


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(server, open_page, device, scheme):
    server.run("card", "new", "--template", "thanks")
    page = open_page("/cards", color_scheme=scheme, reduced_motion="reduce", **device)
    audit(page)
    page.get_by_role("link", name="Thank you").click()
    page.locator("#stage").get_by_role("button", name="Thank you").click()
    audit(page)
    page.get_by_role("button", name="Edit").click()
    audit(page)
    page.goto(f"{page.url}/print")
    audit(page)
