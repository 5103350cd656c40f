"""What a user does and sees in a browser's tab, in any engine. Elements are named by CSS selectors."""

import time

PATIENCE_SECONDS = 60

AIM = """(selector) => {
    const element = [...document.querySelectorAll(selector)].find((one) => one.getClientRects().length > 0);
    const isMoving = document.querySelector("dialog[open]")?.getAnimations().length > 0;
    if (!element || isMoving) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return element.contains(document.elementFromPoint(...point)) ? point : null;
}"""

TEXTS = """(selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility())
    .map((element) => element.textContent.trim())"""

# The database as the first release made it, without any of the app's code.
STORE_AND_COUNT = """(intents) => new Promise((resolve) => {
    const request = indexedDB.open("keepsake", 1);
    request.onupgradeneeded = () =>
        request.result.createObjectStore("intents", { keyPath: "number", autoIncrement: true });
    request.onsuccess = () => {
        const transaction = request.result.transaction("intents", "readwrite");
        for (const intent of intents) transaction.objectStore("intents").add(intent);
        const count = transaction.objectStore("intents").count();
        transaction.oncomplete = () => resolve(count.result);
        request.result.close();
    };
})"""


def eventually(read, wanted):
    """Waits until `read` gives what is wanted. The deadline only ends a test that has failed."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (found := read()) != wanted:
        assert time.monotonic() < deadline, f"{found!r} never became {wanted!r}"
        time.sleep(0.02)


class Tab:
    def __init__(self, engine, link):
        self.engine = engine
        self.link = link
        self.run = engine.run
        self.type = engine.type

    def go(self, path):
        self.engine.go(self.link.url + path)
        self.until("() => document.readyState === 'complete'")

    def until(self, script, *arguments):
        eventually(lambda: self.run(script, *arguments), True)

    def wait_for_pages(self, count):
        """Until so many have loaded, each of which opens one stream. A script would end when its page is left."""
        eventually(lambda: self.link.paths.count("/api/v1/events") >= count, True)

    def centre(self, selector):
        """Waits until a press there would reach the element."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (point := self.run(AIM, selector)):
            assert time.monotonic() < deadline, f"{selector} cannot be pressed"
            time.sleep(0.02)
        return point

    def click(self, selector):
        self.engine.press_along([self.centre(selector)])

    def drag(self, selector, right, down):
        x, y = self.centre(selector)
        self.engine.press_along([(x + right * step // 4, y + down * step // 4) for step in range(5)])

    def add_items(self, *names):
        self.click("#new-item")
        self.type("".join(f"{name}\n" for name in names))

    def open_item(self, item):
        self.click(f"#row-{item['id']} .row-main")

    def append(self, field, text):
        """Types at the end of a field of the open sheet."""
        self.click(f"dialog[open] [name={field}]")
        self.type(text)

    def close_sheet(self):
        self.click("dialog[open] .confirm")

    def expect_texts(self, selector, texts):
        eventually(lambda: self.run(TEXTS, selector), texts)

    def expect_rows(self, *names):
        self.expect_texts("#rows > .row .name", list(names))

    def expect_mark(self, state):
        eventually(lambda: self.run("() => document.querySelector('#save-mark').dataset.state"), state)

    def store_intents(self, intents):
        self.run(STORE_AND_COUNT, intents)

    def count_intents(self):
        """It takes the lock for writing, so it fails if a page that was left still blocks the database."""
        return self.run(STORE_AND_COUNT, [])

    def go_offline(self, kept_path):
        is_kept = "async (path) => Boolean(navigator.serviceWorker.controller && await caches.match(path))"
        self.until(is_kept, kept_path)
        self.link.cut()
