"""Finds and starts the browser for the tests. As a script, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The headless shell is Chromium without its windows, and opens a page sooner.
SHELL_FIRST = ("chromium-headless-shell", *BROWSERS)


def executable(playwright, names=SHELL_FIRST):
    wanted = [os.environ["GRIDARIUM_BROWSER"]] if "GRIDARIUM_BROWSER" in os.environ else names
    found = (shutil.which(name) for name in wanted)
    return next(filter(None, found), playwright.chromium.executable_path)


def launch(playwright, *flags, names=SHELL_FIRST):
    return playwright.chromium.launch(
        executable_path=executable(playwright, names),
        args=["--disable-quic", "--disable-gpu", *flags],
    )


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(0 if Path(executable(started)).exists() else 1)
