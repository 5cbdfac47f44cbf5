"""Life boards as formats 1 and 2 stored them."""

import re

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.snapshot import Snapshot, pack, pack_json, packing
from gridarium.core.work import Work
from gridarium.life.editing.edits import Edit, landing
from gridarium.life.formats import read_pattern, write_pattern
from gridarium.life.numbers import read_count
from gridarium.life.universe import FURTHEST

TOO_LARGE = "That pattern was too large for the browser to keep. Open its file again."
_OLD_NAMES = {"hexlife": "B2/S34H", "bugs": "R5,C0,M1,S34..58,B34..45,NM", "conway": "B3/S23"}
_RULE_NAMED = re.compile(r"(?i)(\brule *[=:] *|#R +)([^,\n]+)")
_PAIR_FIRST = re.compile(r"(?:#N [^\n]*\n)?\s*[0-9]+[ ,\t]+[0-9]+\s*\n")
_PASTE = re.compile(r"(?i)(?<=\s)PASTE(?=\s)")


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
    """Format 2 stored files as they came, and some of those are read otherwise today."""
    texts, attachments = dict(snapshot.settings), dict(snapshot.attachments)
    if "rule" in texts and "rule" not in attachments:
        texts["rule"] = _rule_as_then(texts["rule"])
    source = snapshot.attachment("source")
    if (as_then := _file_as_then(source)) != source:
        attachments["source"] = yield from packing(as_then)
    if made := read_json(snapshot.attachment("edits") or "[]"):
        for _, edit in made:
            if edit[:1] == ["paste"]:
                edit[1] = _file_as_then(edit[1])
        attachments["edits"] = pack_json(made)
    return Snapshot(texts, snapshot.state, attachments)


def _rule_as_then(rule: str) -> str:
    name, *rest = re.split("(?i)(history|super|:)", rule, maxsplit=1)
    return _OLD_NAMES.get(re.sub("['’ _-]", "", name.lower()), name) + "".join(rest)


def _file_as_then(text: str) -> str:
    """A file that gives today what this one gave then."""
    if "@RULE" not in text:
        text = _RULE_NAMED.sub(lambda found: found[1] + _rule_as_then(found[2]), text, count=1)
    if _PAIR_FIRST.match(text):  # Two numbers above a picture were a cell.
        text = f"#Life 1.06\n{text}"
    return _PASTE.sub("PASTED", text) if "[[" in text else text  # Scripts were not obeyed.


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
