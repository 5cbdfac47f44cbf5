"""Drives a stock Firefox over WebDriver BiDi. Playwright needs its own patched build."""

import json
import re
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.driven import Driven
from tests.oracles import program

PREFERENCES = """
// Without name look-ups, Firefox's own background services reach nothing.
user_pref("network.dns.disabled", true);
// The page is closed before optimising its WebAssembly could repay the time.
user_pref("javascript.options.wasm_optimizingjit", false);
"""


class Firefox(Driven):
    def __init__(self, socket):
        self._socket = socket
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    @classmethod
    @contextmanager
    def launch(cls, profile):
        (profile / "user.js").write_text(PREFERENCES)
        arguments = [
            program("firefox-esr"),
            "--headless",
            "--remote-debugging-port=0",
            "--profile",
            profile,
        ]
        with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
            try:
                address = next(filter(None, (re.search(r"ws://\S+", s) for s in process.stderr)))[0]
                with connect(f"{address}/session", max_size=None, proxy=None) as socket:
                    yield cls(socket)
            finally:
                process.terminate()

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=180))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._tab}
        reply = self._call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        return reply.get("result", {}).get("value")

    def perform(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)
