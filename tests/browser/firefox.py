"""An ordinary Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import contextlib
import json
import os
import shutil
import subprocess
import time

import pytest
from clicking import REACHABLE
from websockets.sync.client import connect

PATIENCE_SECONDS = 60
PREFERENCES = {"ui.prefersReducedMotion": 1, "fission.autostart": False}
CHOOSE = """(choices) => Object.entries(choices).map(([name, value]) => {
  const label = [...document.querySelectorAll("label")].find((one) => one.textContent === name);
  label.control.value = value;
  for (const type of ["input", "change"]) label.control.dispatchEvent(new Event(type));
})"""


def find_firefox():
    named = os.environ.get("HEXSTEAD_FIREFOX")
    names = [named] if named else ["firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def start_firefox(profile):
    """A headless window, whose files go in the folder `profile`."""
    if not find_firefox():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("Install Firefox (on Debian: firefox-esr), or name it in HEXSTEAD_FIREFOX.")
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    address = profile / "WebDriverBiDiServer.json"
    with subprocess.Popen([find_firefox(), *flags], **quiet) as process:
        try:
            told = json.loads(_until(lambda: address.exists() and address.read_text(), "Firefox"))
            with connect(f"ws://127.0.0.1:{told['ws_port']}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Firefox:
    """One tab. `errors` collects its pages' uncaught exceptions."""

    def __init__(self, socket):
        self.errors, self._socket = [], socket
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        size = {"width": 1280, "height": 800}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, function, argument=None):
        """What a JavaScript function returns, or None while the page is being replaced."""
        source = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        target = {"context": self._tab}
        try:
            reply = self._call(
                "script.evaluate", expression=source, target=target, awaitPromise=False
            )
        except RuntimeError:
            return None
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def wait_for(self, selector, text=""):
        found = "([s, text]) => document.querySelector(s)?.textContent.includes(text)"
        _until(lambda: self.evaluate(found, [selector, text]), f"{selector} {text}")

    def click(self, *selectors, times=1):
        """Wait for one of the selectors, click the earliest that matches, and return it."""
        spot = _until(lambda: self.evaluate(REACHABLE, selectors), selectors)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": spot["x"], "y": spot["y"]}, *press * times]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        self._call("input.performActions", context=self._tab, actions=[mouse])
        # Otherwise a later click on the same spot could count as this one's second half.
        self._call("input.releaseActions", context=self._tab)
        return spot["selector"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE_SECONDS)))["type"] == "event":
            if reply["params"]["type"] == "javascript" and reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]


def _until(found, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)
    return result
