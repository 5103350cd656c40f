"""What is saved in the pauses of typing never spoils what is typed, in every engine."""

import pytest
from tab import eventually

# As WebKit answers while another tab or app is in front.
LOSE_FOCUS = """() => {
    const { matches } = Element.prototype;
    Element.prototype.matches = function (selector) {
        return !selector.includes(":focus") && matches.call(this, selector);
    };
}"""

# It outlasts the page's own pause, since timers fire in order.
PAUSE = "() => new Promise((resolve) => setTimeout(resolve, 400))"


def test_a_field_is_left_alone_while_the_page_is_in_the_background(server, tab):
    (item,) = server.add("Tea")
    tab.go("/")
    tab.run(LOSE_FOCUS)
    tab.open_item(item)
    tab.append("note", "Green ")
    eventually(lambda: server.items()[0]["note"], "Green")
    server.add("News")
    tab.expect_rows("Tea", "News")
    tab.type("tea")
    tab.close_sheet()
    eventually(lambda: server.items()[0]["note"], "Green tea")


def test_half_a_repeat_sets_no_due_day(server, tab):
    rent, model = server.add("Rent", "Model")
    wanted = server.api("PATCH", f"/todos/{model['id']}", {"repeat": "every month"})
    tab.go("/")
    tab.open_item(rent)
    tab.append("repeat", "every mon")
    tab.run(PAUSE)
    tab.expect_mark("saved")
    assert server.items()[0]["repeat"] is None
    tab.type("th\n")
    tab.run("() => document.querySelector('dialog[open]')?.close()")
    eventually(lambda: server.items()[0]["repeat"], wanted["repeat"])
    assert server.items()[0]["due"] == wanted["due"]


@pytest.fixture
def half_typed(server, tab):
    """An amount of 61.20 that is being replaced, and has been saved as 12 on the way."""
    expense = server.json("expense", "add", "Fuel", "61.20")
    tab.go("/lists")
    tab.go("/expenses")
    tab.open_item(expense)
    tab.click("dialog[open] [name=amount]")
    tab.run("() => document.activeElement.select()")
    tab.type("12")

    def amount():
        return server.json("expense", "list")[0]["amount"]

    eventually(amount, "12.00")
    return amount


def test_an_amount_that_was_refused_goes_back_when_the_page_is_left(tab, half_typed):
    tab.type(".999")
    tab.until("() => !document.activeElement.validity.valid")
    tab.run("() => { setTimeout(() => history.back()); }")
    eventually(half_typed, "61.20")


def test_an_amount_that_is_refused_after_the_page_was_left_is_shown(tab, half_typed):
    tab.run("() => addEventListener('keyup', (event) => event.key === 'x' && location.assign('/lists'))")
    tab.link.paths.clear()
    tab.type("x")
    tab.wait_for_pages(1)
    tab.go("/today")
    tab.expect_texts(".problem .typed", ["Fuel → 12x"])
