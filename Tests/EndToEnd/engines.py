"""Chromium, WebKit and Firefox behind the same few commands. A script is the text of a JavaScript function."""

import base64
import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
from pathlib import Path

from harness import wait_until

ENTER = "\ue007"
ENVIRONMENT = {**os.environ, "TZ": "UTC", "LANG": "en_US.UTF-8"}


class Chromium:
    """Through Playwright, whose own WebKit and Firefox are builds that no system has."""

    def __init__(self, browser):
        self.page = browser.new_page(locale="en-US", timezone_id="UTC")

    def close(self):
        self.page.close()

    def go(self, url):
        self.page.goto(url)

    def run(self, script, *arguments):
        return self.page.evaluate(f"given => ({script})(...given)", list(arguments))

    def type(self, text):
        self.page.keyboard.type(text)

    def press_along(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self.page.screenshot()


class WebDriver:
    """The commands of the WebDriver standard. A subclass carries them to its browser, in `command`."""

    def go(self, url):
        self.command("Navigate", {"url": url})

    def run(self, script, *arguments):
        return self.command("ExecuteScript", {"script": f"return ({script})(...arguments)", "args": arguments})

    def type(self, text):
        keys = text.replace("\n", ENTER)
        strokes = [{"type": kind, "value": key} for key in keys for kind in ["keyDown", "keyUp"]]
        self.command("PerformActions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def press_along(self, points):
        first, *others = [{"type": "pointerMove", "x": x, "y": y} for x, y in points]
        steps = [first, {"type": "pointerDown", "button": 0}, *others, {"type": "pointerUp", "button": 0}]
        self.command("PerformActions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def resize(self, width, height):
        self.command("SetWindowRect", {"width": width, "height": height})

    def screenshot(self):
        return base64.b64decode(self.command("TakeScreenshot", {"full": False}))


class WebKit(WebDriver):
    """WebKitGTK's MiniBrowser on a display of its own. Its driver speaks HTTP."""

    ROUTES = {
        "Navigate": ("POST", "url"),
        "ExecuteScript": ("POST", "execute/sync"),
        "PerformActions": ("POST", "actions"),
        "SetWindowRect": ("POST", "window/rect"),
        "TakeScreenshot": ("GET", "screenshot"),
    }

    def __init__(self, folder):
        with contextlib.ExitStack() as stack:
            screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
            display = stack.enter_context(running(screen, ENVIRONMENT, stdout=subprocess.PIPE)).stdout.readline()
            homes = {f"XDG_{kind}_HOME": str(folder) for kind in ["CACHE", "CONFIG", "DATA"]}
            self.port = free_port()
            driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={self.port}"]
            stack.enter_context(running(driver, ENVIRONMENT | homes | {"DISPLAY": f":{int(display)}"}))
            wait_until(lambda: is_listening(self.port))
            binary = max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
            options = {"binary": str(binary), "args": ["--automation"]}
            wishes = {"webkitgtk:browserOptions": options, "pageLoadStrategy": "none"}
            self.session = self._request("POST", "/session", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]
            self.close = stack.pop_all().close

    def go(self, url):
        """Returns once the new page has begun. The driver's own wait ends now before a page's modules, now after."""
        wait_until(lambda: self._holds("() => window.isLeft = true"))
        super().go(url)
        wait_until(lambda: self._holds("() => !window.isLeft"))

    def _holds(self, script):
        # A script fails if its page is replaced under it.
        with contextlib.suppress(RuntimeError):
            return self.run(script)

    def command(self, name, parameters):
        method, path = self.ROUTES[name]
        return self._request(method, f"/session/{self.session}/{path}", parameters)

    def _request(self, method, path, parameters):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, json.dumps(parameters) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value)
        return value


class Firefox(WebDriver):
    """It needs no driver, since it speaks Marionette: each message is its length, a colon, and JSON."""

    def __init__(self, folder):
        # Firefox chooses a port, and writes it into the profile.
        (folder / "user.js").write_text('user_pref("marionette.port", 0);\n')
        port_file = folder / "MarionetteActivePort"
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
        with contextlib.ExitStack() as stack:
            stack.enter_context(running(command, ENVIRONMENT | {"HOME": str(folder)}))
            wait_until(lambda: port_file.exists() and port_file.read_text())
            address = ("127.0.0.1", int(port_file.read_text()))
            self.connection = stack.enter_context(socket.create_connection(address, timeout=120))
            self.replies = stack.enter_context(self.connection.makefile("rb"))
            assert self._receive()["marionetteProtocol"] == 3
            self.command("NewSession", {})
            self.close = stack.pop_all().close

    def command(self, name, parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(error)
        return result.get("value")

    def _receive(self):
        length = b""
        while (byte := self.replies.read(1)).isdigit():
            length += byte
        return json.loads(self.replies.read(int(length)))


@contextlib.contextmanager
def running(command, environment, stdout=subprocess.DEVNULL):
    """A process that ends, with its children, when the block does."""
    options = {"env": environment, "stdout": stdout, "stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                # Leaving the block would wait for ever for a browser that sticks as it quits.
                os.killpg(process.pid, signal.SIGKILL)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
