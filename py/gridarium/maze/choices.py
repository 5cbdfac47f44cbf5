"""Changing one setting in the page gives up whichever others it cannot live with."""

from collections.abc import Mapping

from gridarium.maze.algorithms import ALGORITHMS, algorithm_named
from gridarium.maze.needs import unmet_need
from gridarium.maze.settings import MazeSettings

_DISPLACES = {
    "level": ("rows", "columns", "mask", "route", "algorithm"),
    "mask": ("rows", "columns", "level", "route"),
    "route": ("level", "mask", "algorithm"),
}


def changed(settings: MazeSettings, changes: Mapping[str, str]) -> MazeSettings:
    texts = settings.texts()
    for name in (name for name, text in changes.items() if text):
        texts |= dict.fromkeys(_DISPLACES.get(name, ()), "")
    if settings.level and ("rows" in changes or "columns" in changes):
        texts |= dict(zip(("rows", "columns"), map(str, settings.size), strict=True), level="")
    if changes.get("route"):
        texts["shape"] = "square"
    if (
        changes.get("shape", "square") != "square"
        or changes.get("algorithm", "wriggle") != "wriggle"
    ):
        texts["route"] = ""
    if "algorithm" not in changes and texts["algorithm"]:
        wanted = texts | dict(changes)
        if unmet_need(
            algorithm_named(texts["algorithm"]), wanted["shape"], masked=bool(wanted["mask"])
        ):
            texts["algorithm"] = ""
    return MazeSettings.parse(texts | dict(changes))


def fitting_algorithms(settings: MazeSettings) -> list[tuple[str, str]]:
    return [(name, label) for name, label in ALGORITHMS.items() if not settings.unmet_need(name)]
