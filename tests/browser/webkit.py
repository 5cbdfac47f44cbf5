"""Drives WebKitGTK, which has Safari's engine, over WebDriver on a screen of its own."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from tests.browser.driven import Driven
from tests.oracles import program


class WebKit(Driven):
    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = "/" + self._call("POST", "", capabilities={})["sessionId"]
        self._call("POST", "/window/rect", width=1280, height=800)

    @classmethod
    @contextmanager
    def launch(cls, profile):
        with ExitStack() as stack:

            def start(*command, **options):
                process = stack.enter_context(subprocess.Popen(command, text=True, **options))
                stack.callback(process.terminate)
                return process

            size = "-screen", "0", "1280x800x24"
            screen = start(program("Xvfb"), "-displayfd", "1", *size, stdout=subprocess.PIPE)
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "HOME": str(profile),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card.
                "JSC_useOMGJIT": "false",  # Optimising the WebAssembly would not repay its time.
            }
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
            start(program("WebKitWebDriver"), f"--port={port}", env=environment)
            browser = cls._connected(port)
            stack.callback(browser._call, "DELETE", "")
            yield browser

    @classmethod
    def _connected(cls, port):
        for _ in range(1800):
            try:
                return cls(port)
            except ConnectionRefusedError:
                time.sleep(0.1)
        raise AssertionError("WebKit's driver did not start.")

    def _call(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=180)
        connection.request(method, f"/session{self._session}{path}", json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def go(self, url):
        self._call("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._call("POST", "/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self._call("POST", "/actions", actions=actions)
