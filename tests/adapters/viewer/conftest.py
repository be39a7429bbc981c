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
        target = self.send("Target.createTarget", url="about:blank")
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

    def open(self, url, width=1280, height=760):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)
        self.send("Page.navigate", url=url)

    def evaluate(self, expression):
        return self.send("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r})?.textContent") or ""

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]


@pytest.fixture
def page(tmp_path):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        pytest.skip("Chromium is not on PATH.")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [program, *FLAGS, *as_root, f"--user-data-dir={tmp_path / 'chromium'}"]
    with ExitStack() as stack:
        browser = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        stack.callback(browser.terminate)
        address = next(line.split()[-1] for line in browser.stderr if "DevTools listening" in line)
        yield Page(stack.enter_context(connect(address, max_size=None, proxy=None)))
