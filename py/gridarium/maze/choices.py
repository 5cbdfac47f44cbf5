"""How settings bear on each other: what a change clears, and what to warn of."""

from collections.abc import Mapping
from dataclasses import replace

from gridarium.maze.algorithms import ALGORITHMS, algorithm_named
from gridarium.maze.ends import read_place
from gridarium.maze.needs import unmet_need
from gridarium.maze.settings import WEAVING_SHAPES, MazeSettings

_ENDS = "entrance", "exit"
_DISPLACES = {
    "level": ("rows", "columns", "route", "algorithm"),
    "mask": ("rows", "columns", "route"),
    "route": ("level", "mask", "algorithm", *_ENDS),
}
_GRID = "shape", "rows", "columns", "level", "mask"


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
    wanted = texts | dict(changes)
    if texts["algorithm"] and unmet_need(
        algorithm_named(texts["algorithm"]), wanted["shape"], masked=bool(wanted["mask"])
    ):
        texts["algorithm"] = ""
    after = MazeSettings.parse(texts | _consequences(settings, wanted) | dict(changes))
    return after if changes.keys() & _ENDS else _with_ends_of(settings, after)


def _with_ends_of(before: MazeSettings, after: MazeSettings) -> MazeSettings:
    """Ends that were picked by cell keep their places in a maze of another size, where they can."""
    if any(it.mask or it.route or it.shape == "circle" for it in (before, after)):
        return after

    def moved(end: str) -> str:
        text: str = getattr(before, end)
        if not text or isinstance(place := read_place(text, end), str):
            return text
        scaled = (
            min(round(at * (new - 1) / max(old - 1, 1)), new - 1)
            for at, old, new in zip(place, before.size, after.size, strict=True)
        )
        return "{},{}".format(*scaled)

    start, finish = map(moved, _ENDS)
    return after if start == finish else replace(after, entrance=start, exit=finish)


def _consequences(before: MazeSettings, wanted: Mapping[str, str]) -> dict[str, str]:
    """The further changes to the ends, bridges and loops that the `wanted` settings require."""
    old, more = before.texts(), dict[str, str]()
    if any(wanted[name] != old[name] for name in _GRID):  # A picked cell may be gone.
        more |= {end: "" for end in _ENDS if old[end] and type(read_place(old[end], end)) is tuple}
    if wanted["shape"] not in WEAVING_SHAPES:
        more["weave"] = "0"
    if wanted["route"] and wanted["braid"] != "0" and not (before.route and before.braid):
        more["short-cuts"] = "false"
    return more


def fitting_algorithms(settings: MazeSettings) -> list[tuple[str, str]]:
    return [(name, label) for name, label in ALGORITHMS.items() if not settings.unmet_need(name)]


def notice(settings: MazeSettings) -> str:
    """What to tell someone whose maze may not be what they expect; empty if nothing."""
    if settings.route and settings.keep_route and settings.braid and settings.short_cuts:
        return (
            "Loops give the drawn answer short cuts, so solving may not reveal the drawing. "
            "To keep it, turn short-cuts off."
        )
    if settings.weave and min(settings.size) < 3:
        return "This maze has no room for a bridge, which needs 3 rows and 3 columns."
    return ""
