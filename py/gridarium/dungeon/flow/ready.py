"""Flows worth copying, which the page offers and the command takes by name."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class ReadyFlow(NamedTuple):
    label: str
    text: str


@cache
def ready_flows() -> Mapping[str, ReadyFlow]:
    """The ready-made flows by name. In their file, each has a heading like "== name: Label"."""
    found = {}
    source = files("gridarium.dungeon.flow").joinpath("ready.txt").read_text("utf-8")
    for part in source.split("== ")[1:]:
        heading, _, text = part.partition("\n")
        name, _, label = heading.partition(": ")
        found[name] = ReadyFlow(label, text.strip() + "\n")
    return found


def first_flow() -> str:
    return next(iter(ready_flows().values())).text


def is_ready(text: str) -> bool:
    return any(text == each.text for each in ready_flows().values())
