"""The methods, one to a file. `gridarium.dungeon.site` describes what a method is."""

from collections.abc import Mapping

from gridarium.dungeon.methods import (
    caves,
    compact,
    flow,
    labyrinth,
    pieces,
    rooms_and_mazes,
    templates,
    tinykeep,
)
from gridarium.dungeon.site import Method

METHODS: Mapping[str, Method] = {
    "rooms-and-mazes": rooms_and_mazes.generate,
    "tinykeep": tinykeep.generate,
    "labyrinth": labyrinth.generate,
    "templates": templates.generate,
    "caves": caves.generate,
    "compact": compact.generate,
    "pieces": pieces.generate,
    "flow": flow.generate,
}
