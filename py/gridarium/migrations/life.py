"""Life boards as formats 1 and 2 stored them."""

from gridarium.core.errors import InputError
from gridarium.core.snapshot import Snapshot, pack, pack_json
from gridarium.core.work import Work, done
from gridarium.life.editing.edits import Edit, landing
from gridarium.life.formats import read_pattern, write_pattern
from gridarium.life.numbers import read_count
from gridarium.life.universe import FURTHEST

TOO_LARGE = "That pattern was too large for the browser to keep. Open its file again."


def from_format_1(snapshot: Snapshot) -> Snapshot:
    """Format 1 kept the file and the edits in the state, and counted from the last edit."""
    texts, old = dict(snapshot.settings), snapshot.state
    if old.get("too-large"):
        raise InputError(TOO_LARGE)
    attachments, state = {"source": pack(old["text"])} if old.get("text") else {}, {}
    if made := old.get("edits"):
        attachments["edits"] = pack_json([[at, _edit_of_today(edit)] for at, edit in made])
        state["generation"] = made[-1][0] + read_count(texts.pop("generations", "0"), FURTHEST)
    return Snapshot(texts, state, attachments)


def from_format_2(snapshot: Snapshot) -> Work[Snapshot]:
    """Format 2 stored Life as format 3 does."""
    return done(snapshot)


def _edit_of_today(edit: Edit) -> Edit:
    match edit:
        case ["move", rect, across, down]:
            return ["carry", rect, [[across, down]]]
        case ["turn", rect, how]:
            return ["carry", rect, [how]]
        case ["paste", text, turns, x, y]:
            if (piece := read_pattern(text)).rule.markings:  # They were dropped then.
                text = write_pattern(piece.unmarked())
            # It gave the piece's corner after the turns, which depends on the piece's size.
            rect = 0, 0, *(piece.live.bounds or (0, 0, 1, 1))[2:]
            left, top, _, _ = landing(["paste", text, rect, turns]) or rect
            return ["paste", text, rect, [*turns, [x - left, y - top]]]
    return edit
