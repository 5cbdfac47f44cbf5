"""Seeds give the boards that they gave when they were released. The browser tests run the same."""

import importlib
import json

import pytest

from tests.golden import GOLDEN, NAMES


@pytest.mark.parametrize("name", NAMES)
def test_golden_seeds(name):
    results = importlib.import_module(f"tests.golden.{name}").results()
    assert results == json.loads((GOLDEN / f"{name}.json").read_text("utf-8"))
