"""What every benchmark is given: the built site in Chromium, and a way to print results."""

import os
import platform
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser

from tests.browser.host import Host
from tests.browser.visitor import Visitor


@dataclass
class Bench:
    browser: Browser
    host: Host

    def describe_machine(self):
        print(
            f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
            f"Chromium {self.browser.version}, CPython {platform.python_version()}"
        )

    @contextmanager
    def visit(self, route, **options):
        """A first visit, with cold caches."""
        visitor = Visitor.arrive(self.browser, self.host.address, **options)
        try:
            yield visitor.open(route)
        finally:
            visitor.context.close()

    @staticmethod
    def table(title, headings, rows):
        """Print Markdown, ready for docs/performance.md."""
        print(f"\n### {title}\n")
        for row in [headings, ["---"] * len(headings), *rows]:
            print("| " + " | ".join(map(str, row)) + " |", flush=True)
