"""The dungeon's rules: what each move makes of a board, and how a board is saved."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from gridarium.core.errors import InputError
from gridarium.core.snapshot import DAMAGED, Snapshot, pack, unpack
from gridarium.core.work import Work
from gridarium.dungeon import (
    Adventure,
    Excavation,
    Tables,
    UnmetError,
    adventure_from_json,
    choices,
    read_flow,
    read_settings,
    read_tables,
)
from gridarium.dungeon.editing.losses import losses
from gridarium.dungeon.editing.notes import notes_that_fit
from gridarium.dungeon.flow.graph import LONGEST_FLOW
from gridarium.dungeon.flow.ready import is_ready
from gridarium.dungeon.formats.opening import open_dungeon
from gridarium.dungeon.play.saving import game_from_values, game_to_values
from gridarium.dungeon.templates.sets import builds_from, own_templates
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary, Toy
from gridarium.toys.dungeon import moves
from gridarium.toys.dungeon.applying import after_editing, after_playing
from gridarium.toys.dungeon.board import NOT_YET_MADE, DungeonBoard, Failure, Unbuilt, packed
from gridarium.toys.dungeon.digging import Digging
from gridarium.workshop.dungeon import method_in, settings_wanted
from gridarium.workshop.user_code import UserCode

T = TypeVar("T")
BYTES_TO_A_TILE = 400


class DungeonToy(Toy[DungeonBoard]):
    name = "dungeon"

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        super().__init__(page, program)
        self._method = method_in(program) if program else None

    def blank(self) -> DungeonBoard:
        return DungeonBoard(read_settings({}))

    def digging(self, board: DungeonBoard) -> Digging:
        templates = own_templates(board.settings, board.templates)
        return Digging(Excavation(board.settings, self._method, templates, _tables(board.tables)))

    def read(self, snapshot: Snapshot) -> Work[DungeonBoard]:
        """A snapshot that holds no dungeon is a request for one."""
        texts, state = snapshot.seeded(), snapshot.state
        wanted = settings_wanted(self.program) if self.program else None
        if wanted not in (None, texts.get("method")):
            texts = {"method": wanted or "", "seed": texts["seed"]}
        notes = {
            (floor[0] if floor else 0, number): (name, text)
            for number, name, text, *floor in state.get("notes", [])
        }
        templates, tables = state.get("templates", ""), snapshot.attachments.get("tables", "")
        if not isinstance(templates, str) or any(type(n) is not int for it in notes for n in it):
            raise InputError(DAMAGED)
        board = DungeonBoard(read_settings(texts), NOT_YET_MADE, templates, tables, notes)
        if stored := snapshot.attachments.get("dungeon"):
            _tables(tables)  # Damaged tables are refused now, not at the first edit.
            original, by_hand = adventure_from_json(unpack(stored)), state.get("by-hand") is True
            board = replace(board, original=original, packed=stored, by_hand=by_hand)
        else:
            board = yield from self._making(board)
        match state.get("unbuilt"):
            case [str(text), str(reason)]:
                board = replace(board, unbuilt=Unbuilt(text, reason))
        games = (game_from_values(values, board.original) for values in state.get("games", []))
        return _checked(replace(board, games=tuple({it.alone: it for it in games}.values())))

    def write(self, board: DungeonBoard) -> Snapshot:
        settings, state, attachments, _ = self.start(board)
        state = {**state, **_used(games=[*map(game_to_values, board.games)])}
        state |= {"by-hand": True} if board.by_hand else {}
        return Snapshot(settings, state, {**attachments, **_used(dungeon=board.packed)})

    def start(self, board: DungeonBoard) -> Snapshot:
        notes = [
            [number, *note, *([floor] if floor else [])]
            for (floor, number), note in board.notes.items()
        ]
        texts = {"method": board.settings.method, **board.settings.unusual_texts()}
        parts: dict[str, object] = {"notes": notes, "unbuilt": list(board.unbuilt or ())}
        state = _used(templates=board.templates, **parts)
        return Snapshot(texts, state, _used(tables=board.tables))

    def apply(self, board: DungeonBoard, move: Move) -> Work[DungeonBoard]:
        match move:
            case moves.Rewrite(floor, number, name, text):
                old = board.notes.get((floor, number), (None, None))
                note = old[0] if name is None else name, old[1] if text is None else text
                return _checked(replace(board, notes={**board.notes, (floor, number): note}))
            case moves.Editing():
                return after_editing(board, move, _tables(board.tables))
            case moves.Playing(alone):
                before = board.game(alone=alone)
                after = after_playing(board.original, before, move)
                return board if after == before else board.with_game(after)
            case moves.OpenDungeon(content):
                adventure = open_dungeon(content)
                kept = board.settings, adventure, board.templates, board.tables
                return DungeonBoard(*kept, packed=packed(adventure), by_hand=True)
            case moves.UseTables(text) if board.by_hand:
                return replace(board, tables=text and pack(text))
            case moves.UseFlow(text):
                return (yield from self._following(board, text))
        made = yield from self._making_again(board, move)
        keeps_flow = (
            made.built_flow == board.built_flow and made.settings.method == board.settings.method
        )
        return replace(made, unbuilt=board.unbuilt) if keeps_flow else made

    def _following(self, board: DungeonBoard, text: str) -> Work[DungeonBoard]:
        try:
            read_flow(text)
            return (yield from self._making_again(board, Set({"flow": text})))
        except InputError as refusal:
            if len(text) > LONGEST_FLOW:
                raise
            return replace(board, unbuilt=Unbuilt(text, str(refusal)))

    def _making_again(self, board: DungeonBoard, move: Move) -> Work[DungeonBoard]:
        settings, templates, tables = board.settings, board.templates, board.tables
        match move:
            case moves.UseTables(text):
                tables = text and pack(text)
            case moves.UseTemplates(templates, method):
                if settings.method != method:
                    settings = choices.changed(settings, "method", method)
            case Set(texts):
                for name, text in texts.items():
                    settings = choices.changed(settings, name, text)
        try:
            made = yield from self._making(DungeonBoard(settings, NOT_YET_MADE, templates, tables))
        except UnmetError as refusal:
            if isinstance(move, Set):
                raise OfferError(refusal, Set({**move.texts, **refusal.offer})) from None
            raise
        if board.by_hand or board.settings.seed != settings.seed:
            return made
        same_map = _layout(board.original) == _layout(made.original)
        if board.games and isinstance(move, moves.UseTables) and not same_map:
            # Other tables may bring another plot and so another map, but this one is in play.
            board, top = replace(board, tables=tables), board.adventure.top
            stock = moves.Stock(top.party_level, settings.seed, top.party_size, top.system)
            return after_editing(board, stock, _tables(tables)) if top.plot else board
        notes = notes_that_fit(board.notes, board.original, made.original)
        return replace(made, notes=notes, games=board.games if same_map else ())

    def _making(self, board: DungeonBoard) -> Work[DungeonBoard]:
        """When a visitor's method fails, its work is kept to be looked at."""
        digging = self.digging(board)
        try:
            yield from digging.reaching()
        except Exception as error:
            if not self.program or (isinstance(error, InputError) and error.field):
                raise
            return replace(board, phases=digging.phases, failure=Failure(error, digging))
        made = digging.adventure or NOT_YET_MADE
        return replace(board, original=made, packed=packed(made), phases=digging.phases)

    def is_another(self, before: DungeonBoard, move: Move, after: DungeonBoard) -> bool:
        if isinstance(move, moves.UseFlow):
            return not after.unbuilt and (before.by_hand or before.built_flow is None)
        if isinstance(move, Set | moves.UseTemplates):
            return before.by_hand or before.settings.seed != after.settings.seed
        return isinstance(move, moves.OpenDungeon)

    def dropped(self, before: DungeonBoard, move: Move, after: DungeonBoard) -> str:
        if isinstance(move, moves.Build):
            return losses(before.original, move.edit, after.original)
        if isinstance(move, moves.Editing):
            return ""
        if before.begun(alone=False) and not after.begun(alone=False):
            if isinstance(move, moves.Playing):
                return "The game starts again." if isinstance(move, moves.Restart) else ""
            return "This is a new map, without your game."
        if len(after.notes) < len(before.notes):
            return "Some of what you wrote does not fit this map."
        typed = isinstance(move, moves.UseFlow) and move.typed
        if before.flow and before.flow != after.flow and not (typed or is_ready(before.flow)):
            return "This dungeon is no longer made from the flow that you wrote."
        if before.templates not in ("", after.templates) or before.tables not in ("", after.tables):
            return "This dungeon is no longer made from what you brought."
        return ""

    def summary(self, board: DungeonBoard) -> Summary:
        own = builds_from(board.settings, board.templates) or board.tables
        written = board.flow and not is_ready(board.flow)
        made = board.notes or board.by_hand or own or written or board.begun(alone=False)
        return Summary(board.dungeon.title or "A dungeon", bool(made))

    def size(self, board: DungeonBoard) -> int:
        return BYTES_TO_A_TILE * sum(each.rows * each.columns for each in board.original.floors)


class OfferError(InputError):
    """A refusal, and the nearest move that works."""

    def __init__(self, refusal: InputError, move: Set) -> None:
        super().__init__(str(refusal), refusal.field)
        self.move = move


@lru_cache(maxsize=1)
def _tables(packed_csv: str) -> Tables | None:
    return read_tables(unpack(packed_csv)) if packed_csv else None


def _layout(adventure: Adventure) -> list[object]:
    """All of a dungeon that a game depends on."""
    return [
        (it.tiles, it.doors, it.staircases, it.occupied, [key.name for key in it.keys])
        for it in adventure.floors
    ]


def _used(**parts: T) -> dict[str, T]:
    return {name: part for name, part in parts.items() if part}


def _checked(board: DungeonBoard) -> DungeonBoard:
    """Notes that no file could hold are refused as they are applied."""
    _ = board.adventure
    return board
