"""Fields look like what they hold, in every engine."""

import io

from PIL import Image, ImageChops
from tab import eventually

BOX = """(selector) => {
    const { left, top, right, bottom } = document.querySelector(selector).getBoundingClientRect();
    return [left, top, right, bottom].map(Math.round);
}"""


def picture_of(tab, selector):
    tab.centre(selector)
    return Image.open(io.BytesIO(tab.engine.screenshot())).convert("RGB").crop(tab.run(BOX, selector))


def has_colour(picture):
    """Values are drawn in the accent's blue, and all else in shades of grey."""
    red, _, blue = picture.split()
    return ImageChops.subtract(blue, red).getextrema()[1] > 150


def test_an_empty_date_does_not_look_filled(server, tab):
    (item,) = server.add("Eggs")
    tab.go("/")
    tab.open_item(item)
    assert not has_colour(picture_of(tab, "[name=due]"))
    assert not has_colour(picture_of(tab, "[name=time]"))
    tab.click("[data-sets=due][data-days='1']")
    eventually(lambda: has_colour(picture_of(tab, "[name=due]")), True)
    tab.expect_mark("saved")
    server.api("PATCH", f"/todos/{item['id']}", {"due": None})
    eventually(lambda: has_colour(picture_of(tab, "[name=due]")), False)


def test_a_note_is_as_high_as_its_text(server, tab):
    long, short = server.add("Eggs", "Tea")
    server.api("PATCH", f"/todos/{long['id']}", {"note": "One\nTwo\nThree"})

    def size():
        return tab.run("""() => {
            const { clientHeight, scrollHeight } = document.querySelector("[name=note]");
            return { height: clientHeight, isCut: scrollHeight > clientHeight + 1 };
        }""")

    tab.go("/")
    tab.open_item(long)
    three_lines = size()
    tab.append("note", "\n")
    four_lines = size()
    tab.close_sheet()
    tab.open_item(short)
    assert size()["height"] < three_lines["height"] < four_lines["height"]
    assert not three_lines["isCut"] and not four_lines["isCut"]


def test_a_select_has_no_box(tab):
    tab.go("/settings")
    picture = picture_of(tab, "select")
    top_edge = picture.crop((0, 0, picture.width, 6))
    assert [colour for _, colour in top_edge.getcolors()] == [(255, 255, 255)]
