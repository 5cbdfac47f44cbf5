"""Dungeons as formats 1 and 2 stored them: as a seed, unless they had been opened or edited."""

from gridarium.core.settings import as_text
from gridarium.core.snapshot import Snapshot, pack, unpack
from gridarium.core.work import Work
from gridarium.dungeon import adventure_to_json, making_adventure, read_settings, read_tables
from gridarium.dungeon.templates.sets import own_templates

_DEFAULTS = {"method": "rooms-and-mazes", "party-level": "none"}
# The settings that made a dungeon. The rest of a query is its look.
_SETTINGS = (
    "method", "seed", "rows", "columns", "rooms", "locks", "secrets", "traps", "theme",
    "party-level", "floors", "loops", "dead-ends", "corridor-width", "trim", "graph", "rock",
    "smoothing", "grid", "start", "end", "require",
)  # fmt: skip


def from_format_1(snapshot: Snapshot) -> Snapshot:
    """Format 1 kept the look, and an opened file, in the state."""
    state = dict(snapshot.state)
    look: dict[str, str] = {
        name: as_text(state.pop(name)) for name in ("room", "steps") if name in state
    }
    attachments = {"dungeon": pack(state.pop("dungeon"))} if state.get("dungeon") else {}
    return Snapshot({**snapshot.settings, **look}, state, attachments)


def from_format_2(snapshot: Snapshot) -> Work[Snapshot]:
    """Dig the dungeon that a seed stood for."""
    texts, state, attachments = _DEFAULTS | snapshot.seeded(), snapshot.state, snapshot.attachments
    if attachments.get("dungeon"):
        return Snapshot(texts, {**state, "by-hand": True}, attachments)
    settings = read_settings({name: texts[name] for name in _SETTINGS if name in texts})
    templates = own_templates(settings, state.get("templates", ""))
    tables = read_tables(unpack(attachments["tables"])) if attachments.get("tables") else None
    adventure = yield from making_adventure(settings, None, templates, tables)
    packed = pack(adventure_to_json(adventure, links=False))
    return Snapshot(texts, state, {**attachments, "dungeon": packed})
