"""The outbox when the browser's database fails, in every engine."""

import pytest
from tab import eventually

# `faults.cut()` closes the page's connections, as iOS does. The flags make later requests fail.
FAULTS = """() => {
    const connections = new Set();
    const [open, transaction] = [IDBFactory.prototype.open, IDBDatabase.prototype.transaction];
    window.faults = { cut: () => connections.forEach((connection) => connection.close()) };
    IDBFactory.prototype.open = function (...given) {
        if (faults.cannotOpen) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
        return faults.isSilent ? {} : open.apply(this, given);
    };
    IDBDatabase.prototype.transaction = function (store, mode) {
        connections.add(this);
        if (faults.cannotWrite && mode === "readwrite") throw new DOMException("No room.", "QuotaExceededError");
        return transaction.call(this, store, mode);
    };
}"""


@pytest.fixture
def milk(server, tab):
    """An item on an open page, whose database can be made to fail."""
    (item,) = server.add("Milk")
    tab.go("/")
    tab.run(FAULTS)
    tab.click(f"#row-{item['id']} [type=checkbox]")
    tab.expect_mark("saved")
    return item


def rename(tab, item, ending):
    tab.open_item(item)
    tab.append("name", ending)
    tab.close_sheet()


def leave_waiting(tab, item):
    """Renames the item to "Milk 1" and adds "Eggs" while the server is away, until the database has both."""
    tab.link.cut()
    rename(tab, item, " 1")
    tab.add_items("Eggs")
    tab.until("() => localStorage.getItem('keepsake-unstored-intents') === '{}'")


def expect_a_later_edit_to_follow(server, tab, item):
    rename(tab, item, "2")
    tab.link.mend()
    tab.expect_mark("saved")
    assert server.names() == ["Milk 12", "Eggs"]


def expect_after_reload(server, tab, *names):
    tab.go("/")
    eventually(tab.count_intents, 0)
    tab.expect_mark("saved")
    assert server.names() == list(names)


def test_a_lost_connection_is_opened_again(server, tab, milk):
    leave_waiting(tab, milk)
    tab.run("() => faults.cut()")
    expect_a_later_edit_to_follow(server, tab, milk)
    expect_after_reload(server, tab, "Milk 12", "Eggs")


@pytest.mark.parametrize("recovery", ["by itself", "on the next page"])
def test_nothing_overtakes_the_edits_in_a_database_that_cannot_be_read(server, tab, milk, recovery):
    leave_waiting(tab, milk)
    tab.run("() => { faults.cannotOpen = true; faults.cut(); }")
    tab.expect_mark("failed")
    tab.link.mend()
    rename(tab, milk, "2")
    tab.expect_mark("failed")
    assert "storage does not answer" in tab.run("() => document.querySelector('.problem').textContent")
    tab.expect_rows("Milk 12", "Eggs")
    assert server.names() == ["Milk"]
    if recovery == "by itself":
        tab.run("() => { faults.cannotOpen = false; }")
        tab.expect_mark("saved")
        assert server.names() == ["Milk 12", "Eggs"]
    expect_after_reload(server, tab, "Milk 12", "Eggs")


def test_a_database_that_is_known_to_be_empty_is_not_needed(server, tab, milk):
    tab.run("() => { faults.cannotOpen = true; faults.cut(); }")
    rename(tab, milk, " 1")
    tab.add_items("Eggs")
    tab.expect_mark("saved")
    assert server.names() == ["Milk 1", "Eggs"]
    assert tab.run("() => localStorage.getItem('keepsake-unstored-intents')") == "{}"


@pytest.mark.parametrize("tab", ["webkit"], indirect=True)
def test_a_database_that_never_answers_is_given_up_on_and_tried_again(server, tab, milk):
    leave_waiting(tab, milk)
    tab.run("() => { faults.isSilent = true; faults.cut(); }")
    rename(tab, milk, "2")
    tab.expect_mark("failed")
    tab.run("() => { faults.isSilent = false; }")
    tab.link.mend()
    tab.expect_mark("saved")
    assert server.names() == ["Milk 12", "Eggs"]


def test_a_sent_edit_that_cannot_be_struck_off_is_not_shown_as_done(server, tab, milk):
    leave_waiting(tab, milk)
    tab.run("() => { faults.cannotWrite = true; }")
    rename(tab, milk, "2")
    tab.link.mend()
    tab.expect_mark("failed")
    tab.expect_rows("Milk 12", "Eggs")
    expect_after_reload(server, tab, "Milk 12", "Eggs")


def test_an_open_page_still_sends_what_the_browser_threw_away(server, tab, milk):
    leave_waiting(tab, milk)
    tab.run("""() => new Promise((resolve) => {
        faults.cut();
        indexedDB.deleteDatabase("keepsake").onsuccess = () => resolve();
    })""")
    expect_a_later_edit_to_follow(server, tab, milk)


def test_edits_that_the_first_release_left_waiting_are_sent_in_order(server, tab):
    (item,) = server.add("Milk")

    def intent(key, field, value):
        return {
            "key": key,
            "method": "PATCH",
            "url": f"/api/v1/todos/{item['id']}",
            "body": f'{{"{field}": "{value}"}}',
            "day": "2031-05-04",
            "zone": "UTC",
            "effects": [{"id": item["id"], "fields": {field: value}}],
            "text": value,
            "toast": False,
        }

    refused = intent("A", "name", "Refused") | {"refusal": "That cannot be."}
    stored = [refused, intent("B", "note", "Two litres"), intent("C", "name", "Older")]
    held = {"C": stored[-1], "D": intent("D", "name", "Newer")}
    # This page runs no script.
    tab.go("/offline")
    tab.store_intents(stored)
    tab.run("(held) => localStorage.setItem('keepsake-unstored-intents', JSON.stringify(held))", held)
    tab.go("/")
    eventually(tab.count_intents, 1)
    tab.expect_rows("Newer")
    tab.expect_texts(".problem .typed", ["Refused"])
    assert [(item["name"], item["note"]) for item in server.items()] == [("Newer", "Two litres")]
