"""Ready sizes, and what becomes of the settings when the method or the size changes."""

from gridarium.core.settings import specs
from gridarium.dungeon.model import Adventure
from gridarium.dungeon.plan import USUAL_GRID
from gridarium.dungeon.settings import (
    SETTINGS,
    BuildingSettings,
    DungeonSettings,
    LabyrinthSettings,
    PiecesSettings,
    TemplatesSettings,
    read_settings,
)

SIZES = {"small": 0.68, "medium": 1, "large": 1.45}
"""How each side compares with the method's default."""
KEPT_BY_A_NEW_METHOD = "seed", "theme", "party-level", "floors"


def size_texts(method: str, size: str) -> dict[str, str]:
    if method == TemplatesSettings.method:
        side = round(USUAL_GRID * SIZES[size])
        grid = "" if side == USUAL_GRID else f"{side}x{side}"
        return {"grid": grid, "rows": "", "columns": "", "start": "", "end": ""}
    if issubclass(kind := SETTINGS[method], BuildingSettings | PiecesSettings):
        rooms = round(kind.USUAL_ROOMS * SIZES[size] ** 1.5)
        return {"rooms": "" if size == "medium" else str(rooms), "rows": "", "columns": ""}
    known = specs(kind)
    return {name: str(int(known[name].default * SIZES[size]) | 1) for name in ("rows", "columns")}


def size_of(settings: DungeonSettings) -> str:
    """The ready size that these settings have, if any."""
    texts = settings.texts().items()
    return next((size for size in SIZES if size_texts(settings.method, size).items() <= texts), "")


def changed(settings: DungeonSettings, name: str, text: str) -> DungeonSettings:
    """The settings after a change.

    A new method, size or flow gives up the exact counts, which suited the old one.
    """
    texts = {"method": settings.method, **settings.texts()}
    if name == "method":
        kept = {"method": text} | {name: texts[name] for name in KEPT_BY_A_NEW_METHOD}
        settings, size = read_settings(kept), size_of(settings)
        return changed(settings, "size", size) if size else settings
    if name == "flow" and not texts.get("flow"):
        texts = {name: texts[name] for name in KEPT_BY_A_NEW_METHOD}
    if name == "size":
        counts = dict.fromkeys(("rooms", "locks", "secrets", "traps"), "")
        return read_settings(texts | counts | size_texts(settings.method, text))
    return read_settings(texts | {name: text})


def why_no_rooms(settings: DungeonSettings, adventure: Adventure) -> str:
    """A remark on a dungeon that has a floor with no rooms. Empty if every floor has some."""
    if all(floor.rooms for floor in adventure.floors):
        return ""
    if isinstance(settings, LabyrinthSettings):
        return (
            "No room fits: rooms go in the rock that trimming leaves, and this maze left too "
            "little. Make the map larger, lower loops, or ask for 1 room."
        )
    return "No room was dug. Make the map larger, or ask for 1 room."
