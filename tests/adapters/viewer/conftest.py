import itertools
import json
import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

FLAGS = ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking")
FLAGS += ("--disable-component-update", "--disable-sync", "--lang=en-US", "--remote-debugging-port=0")


class Page:
    """One tab, driven through the DevTools protocol."""

    def __init__(self, socket):
        self._socket, self._numbers, self._session, self.events = socket, itertools.count(1), None, []
        self._target = target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)["sessionId"]
        for domain in ("Runtime", "Network", "Log", "Page"):
            self.send(f"{domain}.enable")

    def send(self, method, **params):
        number = next(self._numbers)
        session = {"sessionId": self._session} if self._session else {}
        self._socket.send(json.dumps({"id": number, "method": method, "params": params, **session}))
        while (message := json.loads(self._socket.recv(60))).get("id") != number:
            self.events.append(message)
        return message["result"]

    def close(self):
        self._session = None
        self.send("Target.closeTarget", **self._target)

    def open(self, url, width=1280, height=760):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.send("Page.navigate", url=url)

    def evaluate(self, expression):
        return self.send("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r})?.textContent") or ""

    def click(self, selector):
        assert self.evaluate(f"document.querySelector({selector!r}).click(), true")

    def submit(self, form, **values):
        for name, value in values.items():
            self.evaluate(f"document.getElementById({form!r}).elements.{name}.value = {json.dumps(value)}")
        self.evaluate(f"document.getElementById({form!r}).requestSubmit()")

    def point_of(self, x, y):
        """Where a tile's middle is in the window."""
        corner = self.evaluate("[map.getBoundingClientRect().left, map.getBoundingClientRect().top]")
        camera, size = self.evaluate("[camera, tileSize()]")
        return {"x": corner[0] + (x + 0.5 - camera[0]) * size, "y": corner[1] + (y + 0.5 - camera[1]) * size}

    def touch(self, first, *others):
        """A finger that comes down on one tile, and moves over the others."""
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[self.point_of(*first)])
        for tile in others:
            self.send("Input.dispatchTouchEvent", type="touchMove", touchPoints=[self.point_of(*tile)])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        pytest.skip("Chromium is not on PATH.")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [program, *FLAGS, *as_root, f"--user-data-dir={tmp_path_factory.mktemp('chromium')}"]
    with ExitStack() as stack:
        browser = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        stack.callback(browser.terminate)
        address = next(line.split()[-1] for line in browser.stderr if "DevTools listening" in line)
        yield address


@pytest.fixture
def page(browser):
    with connect(browser, max_size=None, proxy=None) as socket:
        tab = Page(socket)
        yield tab
        tab.close()
