"""A board as the parts of a link or a save, and back."""

from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.nesting import read_json
from gridarium.core.snapshot import DAMAGED, Snapshot, pack_json
from gridarium.core.work import Work
from gridarium.life.annotations import MOST_ANNOTATIONS, Annotation, Annotations, as_label
from gridarium.life.editing import edits
from gridarium.life.editing.timeline import Timeline
from gridarium.life.formats.stored import reading_stored
from gridarium.life.numbers import read_count
from gridarium.life.pattern import Pattern
from gridarium.life.rules import Finder, MissingRuleError, in_text
from gridarium.life.settings import LifeSettings
from gridarium.life.start import starting
from gridarium.life.universe import FURTHEST
from gridarium.toys.life.board import LifeBoard

_SOUP_SETTINGS = {"columns", "rows", "density", "seed", "symmetry"}


def reading_board(snapshot: Snapshot, find: Finder) -> Work[LifeBoard]:
    """Read a board from a link or a save. A link with only a size or a seed means a soup."""
    texts, state = dict(snapshot.settings), snapshot.state
    generations = read_count(texts.pop("generations", "0"), FURTHEST)
    if _SOUP_SETTINGS & texts.keys():
        texts.setdefault("pattern", "soup")
    settings = LifeSettings.parse(
        Snapshot(texts).seeded() if texts.get("pattern") == "soup" else texts
    )
    source = snapshot.attachments.get("source", "")
    start = yield from _reading_start(snapshot, settings, find)
    made = tuple((at, edit) for at, edit in read_json(snapshot.attachment("edits") or "[]"))
    selection = tuple(state["selection"]) if "selection" in state else None
    generation = state.get("generation", start.generation + generations)
    board = LifeBoard(
        settings,
        Timeline(start, source, made),
        generation,
        selection,
        state.get("floating") is True,
        _read_annotations(snapshot) if "labels" in snapshot.attachments else start.annotations,
    )
    if not _is_sound(board):
        raise InputError(DAMAGED)
    return board


def _reading_start(snapshot: Snapshot, settings: LifeSettings, find: Finder) -> Work[Pattern]:
    if snapshot.attachments.get("source"):
        return (yield from reading_stored(snapshot.attachment("source")))
    try:
        return (yield from starting(settings, in_text(snapshot.attachment("rule"))))
    except MissingRuleError:
        return (yield from starting(settings, find))


def write_board(board: LifeBoard) -> Snapshot:
    timeline, texts = board.timeline, board.settings.unusual_texts()
    if timeline.source or board.settings.pattern != "soup":
        del texts["seed"]
    named = {} if timeline.source else {"pattern": board.settings.pattern}
    state: dict[str, Any] = {"selection": board.selection, "floating": board.floating}
    state = {name: value for name, value in state.items() if value}
    if timeline.edits:
        state["generation"] = board.generation
    else:
        texts["generations"] = str(board.generation - timeline.start.generation)
    attached = {
        "source": timeline.source,
        "rule": timeline.packed_rule,
        "edits": timeline.packed_edits,
        "labels": _packed(board.annotations)
        if board.annotations != timeline.start.annotations
        else "",
    }
    return Snapshot(named | texts, state, {name: it for name, it in attached.items() if it})


def _read_annotations(snapshot: Snapshot) -> Annotations:
    annotations: list[Annotation] = []
    for places, text, zoom, during, style in read_json(snapshot.attachment("labels")):
        points = tuple((Fraction(*x), Fraction(*y)) for x, y in places)
        times = (int(during[0]), int(during[1])) if during else None
        if not (0 < len(points) < 3 and 0 < zoom < inf and len(annotations) < MOST_ANNOTATIONS):
            raise InputError(DAMAGED)
        annotations.append(Annotation(points, as_label(text), float(zoom), times, as_label(style)))
    return tuple(annotations)


@lru_cache(maxsize=1)  # Cached, since a board is written for every frame of play.
def _packed(annotations: Annotations) -> str:
    """Annotations as packed text. Each x and y is written as a numerator and a denominator."""
    return pack_json(
        [
            [[[axis.as_integer_ratio() for axis in place] for place in each.places], *each[1:]]
            for each in annotations
        ]
    )


def _is_sound(board: LifeBoard) -> bool:
    """Whether a board from anyone's link is safe to show. Each edit is checked as it is made."""
    timeline, selection = board.timeline, board.selection or (0, 0, 1, 1)
    times = [timeline.start.generation, *(at for at, _ in timeline.edits)]
    last = [edit for at, edit in timeline.edits if at == board.generation][-1:]
    return (
        all(type(number) is int for number in (*times, *selection, board.generation))
        and times == sorted(times)
        and all(isinstance(edit, list) and edit for _, edit in timeline.edits)
        and 0 <= board.generation - times[0] <= FURTHEST
        and len(selection) == 4
        and min(selection[2:]) > 0
        and (not board.floating or any(map(edits.landing, last)))
    )
