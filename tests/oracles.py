"""Independent programs that results are compared with."""

import os
import shutil

import pytest


def program(name):
    """Its path. Without it the test is skipped, visibly, except in CI, where it fails."""
    if path := shutil.which(name):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
