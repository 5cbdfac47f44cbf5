"""Dungeons as formats 1 and 2 stored them: as a seed, unless they had been opened or edited.

The other modules here are the two writers of those formats, with their words, furniture and traps.
They must not change: a seed has to give the dungeon that it gave then, word for word.
"""

from gridarium.core.settings import as_text
from gridarium.core.snapshot import Snapshot, pack, unpack
from gridarium.core.work import Work
from gridarium.dungeon import adventure_to_json, read_settings
from gridarium.dungeon.templates.sets import own_templates
from gridarium.migrations.dungeon.making import making_adventure
from gridarium.migrations.dungeon.tables import marked_tables, read_tables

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
    old_tables = unpack(attachments["tables"]) if attachments.get("tables") else ""
    if old_tables and (marked := marked_tables(old_tables)):
        attachments = {**attachments, "tables": pack(marked)}
    if attachments.get("dungeon"):
        return Snapshot(texts, {**state, "by-hand": True}, attachments)
    settings = read_settings({name: texts[name] for name in _SETTINGS if name in texts})
    templates = own_templates(settings, state.get("templates", ""))
    tables = read_tables(old_tables) if old_tables else None
    adventure = yield from making_adventure(settings, templates, tables)
    packed = pack(adventure_to_json(adventure, links=False))
    return Snapshot(texts, state, {**attachments, "dungeon": packed})
