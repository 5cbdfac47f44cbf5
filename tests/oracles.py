"""Independent programs that results are compared with."""

import os
import shutil

import pytest

# GitHub's runners have Firefox under its plain name.
OTHER_NAMES = {"firefox-esr": "firefox"}


def program(name):
    """Its path. Without it the test is skipped, visibly, except in CI, where it fails."""
    if path := shutil.which(name) or shutil.which(OTHER_NAMES.get(name, name)):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
