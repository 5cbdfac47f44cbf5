"""The dungeon's boards and moves."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from gridarium.core.errors import InputError
from gridarium.core.settings import as_text
from gridarium.core.snapshot import DAMAGED, Snapshot, pack
from gridarium.core.work import Work
from gridarium.dungeon import (
    Dungeon,
    DungeonSettings,
    Excavation,
    TemplatesSettings,
    choices,
    from_json,
    read_settings,
    read_templates,
    to_json,
)
from gridarium.dungeon.digging import Digging
from gridarium.dungeon.notes import WHOLE_DUNGEON, with_notes
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary, Toy
from gridarium.workshop.dungeon import method_in, settings_wanted
from gridarium.workshop.program import Program

BYTES_TO_A_TILE = 400
UNDUG = Dungeon(0, ("#",), (0, 0), (0, 0))

Notes = Mapping[int, tuple[str | None, str | None]]
"""A name and a text, each None until it is rewritten, by room number or `WHOLE_DUNGEON`."""


class Failure(NamedTuple):
    """A visitor's method that went wrong, and its work up to there."""

    error: Exception
    digging: Digging


@dataclass(frozen=True)
class DungeonBoard:
    """`original` is the dungeon as it was made, or read from `file`, which is its packed JSON."""

    settings: DungeonSettings
    original: Dungeon = UNDUG
    templates: str = ""  # A designer's own, as typed.
    notes: Notes = field(default_factory=dict)
    file: str = ""
    phases: Counter[str] = field(default_factory=Counter, compare=False)
    failure: Failure | None = None

    @cached_property
    def dungeon(self) -> Dungeon:
        """With the game master's own words."""
        dungeon = self.original
        usual = {room.id: (room.name, room.description) for room in dungeon.rooms}
        usual[WHOLE_DUNGEON] = dungeon.title, dungeon.story
        words = {
            number: [
                old if new is None else new for old, new in zip(usual[number], note, strict=True)
            ]
            for number, note in self.notes.items()
            if number in usual
        }
        return with_notes(dungeon, words) if words else dungeon


@dataclass(frozen=True)
class Rewrite(Move):
    """Change the name or the text of a room, or of `WHOLE_DUNGEON`."""

    number: int
    name: str | None = None
    text: str | None = None

    @property
    def group(self) -> str:
        return f"{'text' if self.name is None else 'name'} {self.number}"


@dataclass(frozen=True)
class UseTemplates(Move):
    """Build from a designer's rooms; with no text, from the built-in ones."""

    text: str
    label = "Digging"


@dataclass(frozen=True)
class OpenDungeon(Move):
    content: bytes


def _from_version_1(snapshot: Snapshot) -> Snapshot:
    """Version 1 kept the look, and an opened file, in the state."""
    state = dict(snapshot.state)
    look: dict[str, str] = {
        name: as_text(state.pop(name)) for name in ("room", "steps") if name in state
    }
    attachments = {"dungeon": pack(state.pop("dungeon"))} if state.get("dungeon") else {}
    return Snapshot({**snapshot.settings, **look}, state, attachments)


class DungeonToy(Toy[DungeonBoard]):
    name = "dungeon"
    migrations = {1: _from_version_1}  # noqa: RUF012

    def __init__(self, page: Page, program: Program | None = None) -> None:
        super().__init__(page, program)
        self._method = method_in(program) if program else None

    def blank(self) -> DungeonBoard:
        return DungeonBoard(read_settings({}))

    def digging(self, board: DungeonBoard) -> Digging:
        own = board.templates and isinstance(board.settings, TemplatesSettings)
        templates = read_templates(board.templates) if own else ()
        return Digging(Excavation(board.settings, self._method, templates))

    def read(self, snapshot: Snapshot) -> Work[DungeonBoard]:
        texts, templates = snapshot.seeded(), snapshot.state.get("templates", "")
        if self.program and (wanted := settings_wanted(self.program)) not in (
            None,
            texts.get("method"),
        ):
            texts = {"method": wanted or "", "seed": texts["seed"]}
        notes = {number: (name, text) for number, name, text in snapshot.state.get("notes", [])}
        if not isinstance(templates, str) or any(type(number) is not int for number in notes):
            raise InputError(DAMAGED)
        board = DungeonBoard(read_settings(texts), templates=templates, notes=notes)
        if file := snapshot.attachments.get("dungeon"):
            return _checked(
                replace(board, original=from_json(snapshot.attachment("dungeon")), file=file)
            )
        return _checked((yield from self._making(board)))

    def write(self, board: DungeonBoard) -> Snapshot:
        """What a visitor's method dug cannot be dug again without it, so the map itself is kept."""
        file = board.file
        if self.program and board.notes and not (file or board.failure):
            file = pack(to_json(board.original, links=False))
        return self.start(board)._replace(attachments={"dungeon": file} if file else {})

    def start(self, board: DungeonBoard) -> Snapshot:
        notes = [[number, *note] for number, note in board.notes.items()]
        state = {"templates": board.templates, "notes": notes}
        texts = {"method": board.settings.method, **board.settings.unusual_texts()}
        return Snapshot(texts, {name: value for name, value in state.items() if value})

    def apply(self, board: DungeonBoard, move: Move) -> Work[DungeonBoard]:
        settings, templates = board.settings, board.templates
        match move:
            case Rewrite(number, name, text):
                old = board.notes.get(number, (None, None))
                note = old[0] if name is None else name, old[1] if text is None else text
                return _checked(replace(board, notes={**board.notes, number: note}))
            case OpenDungeon(content):
                dungeon = from_json(content)
                file = pack(to_json(dungeon, links=False))
                return DungeonBoard(settings, dungeon, templates, file=file)
            case UseTemplates(templates):
                if not isinstance(settings, TemplatesSettings):
                    settings = choices.changed(settings, "method", TemplatesSettings.method)
            case Set(texts):
                for name, text in texts.items():
                    settings = choices.changed(settings, name, text)
        made = yield from self._making(DungeonBoard(settings, templates=templates))
        return replace(made, notes=_notes_that_fit(board, made))

    def _making(self, board: DungeonBoard) -> Work[DungeonBoard]:
        """When a visitor's method fails, its work is kept to be looked at."""
        digging = self.digging(board)
        try:
            yield from digging.reaching()
        except Exception as error:
            if not self.program or (isinstance(error, InputError) and error.field):
                raise
            return replace(board, phases=digging.phases, failure=Failure(error, digging))
        return replace(board, original=digging.dungeon or UNDUG, phases=digging.phases)

    def continues(self, before: DungeonBoard, move: Move, after: DungeonBoard) -> bool:
        kept = [list(board.notes.values()) for board in (before, after)]
        return isinstance(move, Rewrite) or (
            not (before.file or after.file)
            and before.settings.seed == after.settings.seed
            and before.templates == after.templates
            and kept[0] == kept[1]
        )

    def summary(self, board: DungeonBoard) -> Summary:
        own_rooms = board.templates and isinstance(board.settings, TemplatesSettings)
        return Summary(
            board.dungeon.title or "A dungeon", bool(board.notes or board.file or own_rooms)
        )

    def size(self, board: DungeonBoard) -> int:
        return BYTES_TO_A_TILE * board.original.rows * board.original.columns


def _checked(board: DungeonBoard) -> DungeonBoard:
    """Notes that no file could hold are refused as they are applied."""
    _ = board.dungeon
    return board


def _notes_that_fit(before: DungeonBoard, after: DungeonBoard) -> Notes:
    """With the same seed, a note follows its room, which may have another number now."""
    if before.file or before.settings.seed != after.settings.seed:
        return {}
    numbers = {room.rect: room.id for room in after.original.rooms}
    moved = {room.id: numbers[room.rect] for room in before.original.rooms if room.rect in numbers}
    moved[WHOLE_DUNGEON] = WHOLE_DUNGEON
    return {moved[number]: note for number, note in before.notes.items() if number in moved}
