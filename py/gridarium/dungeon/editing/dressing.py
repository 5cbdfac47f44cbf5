"""Edits that dress a map and change no tile: furniture, water, pillars and labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gridarium.core.errors import InputError
from gridarium.core.search import Cell, distances
from gridarium.dungeon.contents import Furnishing, Note
from gridarium.dungeon.editing.revision import Edit, Revision
from gridarium.dungeon.finishing.furniture import KINDS, Pillar, runs_into
from gridarium.dungeon.formats.document import MOST_FURNITURE
from gridarium.dungeon.grid import SIDES, Rect, around
from gridarium.dungeon.model import Dungeon
from gridarium.dungeon.settings import MOST_ROOMS
from gridarium.dungeon.text import LONGEST_NAME, one_line

WIDE_KINDS = "circle", "fountain", "orrery", "pit", "pool"  # These take 3 by 3 tiles if they can.


def piece_on(dungeon: Dungeon, cell: Cell) -> Furnishing | None:
    return next((piece for piece in dungeon.furniture if piece.rect.holds(cell)), None)


def pool_on(dungeon: Dungeon, cell: Cell) -> tuple[Cell, ...]:
    """The water on a tile, with all that joins it."""
    wet = set(dungeon.water)
    return tuple(distances(wet & {cell}, lambda it: filter(wet.__contains__, around(it))))


@dataclass(frozen=True)
class PlaceFurniture(Edit):
    """Put down furniture, at its usual size if that fits, backing on to any wall beside it."""

    cell: Cell
    kind: str

    def make(self, revision: Revision) -> None:
        if self.kind not in KINDS:
            raise InputError(f"There is no furniture called {self.kind}.")
        if len(revision.dungeon.furniture) >= MOST_FURNITURE:
            raise InputError(f"A floor may have up to {MOST_FURNITURE:,} pieces of furniture.")
        beside = dict(zip(SIDES, around(self.cell), strict=True))
        backs = sorted(SIDES, key=lambda side: beside[side] in revision.floor)
        tile = Rect(*self.cell, 1, 1)
        pieces = [Furnishing(self.kind, tile.grown(1))] * (self.kind in WIDE_KINDS)
        pieces += [_reaching(self.kind, self.cell, back, KINDS[self.kind].depth) for back in backs]
        _put(revision, [*pieces, Furnishing(self.kind, tile, backs[0])])


@dataclass(frozen=True)
class MoveFurniture(Edit):
    """Move the piece that is on a tile."""

    cell: Cell
    by: Cell

    def make(self, revision: Revision) -> None:
        piece = _picked_up(revision, self.cell)
        _put(revision, [replace(piece, rect=piece.rect.moved(*self.by))])
        carry_labels(revision, piece.rect.holds, self.by)


@dataclass(frozen=True)
class TurnFurniture(Edit):
    """Turn a piece a quarter clockwise. It stays on the tile, and swings whichever way is free."""

    cell: Cell

    def make(self, revision: Revision) -> None:
        piece, sides = _picked_up(revision, self.cell), list(SIDES)
        turned = replace(piece, back=sides[sides.index(piece.back) - 3])
        (row, column), (_, _, columns, rows) = self.cell, piece.rect
        corners = Rect(row - rows + 1, column - columns + 1, rows, columns).cells()
        rects = [piece.rect] if rows == columns else [Rect(*it, rows, columns) for it in corners]
        _put(revision, [replace(turned, rect=rect) for rect in rects])


@dataclass(frozen=True)
class RemoveFurniture(Edit):
    cell: Cell

    def make(self, revision: Revision) -> None:
        _picked_up(revision, self.cell)


def _reaching(kind: str, cell: Cell, back: str, depth: int) -> Furnishing:
    """A piece with its back on a tile."""
    (row, column), (down, right) = cell, SIDES[back]
    rows, columns = (depth, 1) if down else (1, depth)
    return Furnishing(
        kind,
        Rect(row - (rows - 1) * (down > 0), column - (columns - 1) * (right > 0), rows, columns),
        back,
    )


def _picked_up(revision: Revision, cell: Cell) -> Furnishing:
    if (piece := piece_on(revision.dungeon, cell)) is None:
        raise InputError("There is no furniture on that square.")
    revision.change(furniture=tuple(it for it in revision.dungeon.furniture if it is not piece))
    return piece


def _put(revision: Revision, choices: list[Furnishing]) -> None:
    """Put down the first of these pieces that has clear floor, or else refuse the edit."""
    dungeon = revision.dungeon
    others = (piece.rect.cells() for piece in dungeon.furniture)
    taken = revision.before.reserved.union(revision.before.door_at, *others)
    for piece in choices:
        if any(runs_into(piece.rect, pillar) for pillar in dungeon.pillars):
            continue
        if all(cell in revision.floor and cell not in taken for cell in piece.rect.cells()):
            revision.change(furniture=(*dungeon.furniture, piece))
            return
    raise InputError(f"There is no room for the {choices[0].kind} there. It needs clear floor.")


@dataclass(frozen=True)
class Flood(Edit):
    """Put water on the floor among some tiles, or take it away if `draining`."""

    cells: tuple[Cell, ...]
    draining: bool = False

    def make(self, revision: Revision) -> None:
        dungeon, cells = revision.dungeon, set(self.cells)
        if self.draining:
            revision.change(water=tuple(cell for cell in dungeon.water if cell not in cells))
        else:
            revision.change(water=(*dungeon.water, *sorted(cells.difference(dungeon.bridges))))


@dataclass(frozen=True)
class MoveWater(Edit):
    """Move the pool that is on a tile."""

    cell: Cell
    by: Cell

    def make(self, revision: Revision) -> None:
        pool = pool_on(revision.dungeon, self.cell)
        moved = tuple((row + self.by[0], column + self.by[1]) for row, column in pool)
        if not revision.floor.issuperset(moved):
            raise InputError("Some of the water would be in the rock there.")
        Flood(pool, draining=True).make(revision)
        Flood(moved).make(revision)
        carry_labels(revision, pool.__contains__, self.by)


@dataclass(frozen=True)
class PlacePillar(Edit):
    """A new pillar, or else the one that stood at `instead_of`."""

    at: Pillar
    instead_of: Pillar | None = None

    def make(self, revision: Revision) -> None:
        pillars = [it for it in revision.dungeon.pillars if it != self.instead_of]
        if not revision.floor.issuperset(under_pillar(self.at)):
            raise InputError("A pillar needs floor all round it.")
        if self.at in pillars:
            raise InputError("A pillar stands there already.")
        for piece in revision.dungeon.furniture:
            if runs_into(piece.rect, self.at):
                raise InputError(f"A pillar there would stand in the {piece.kind}.")
        revision.change(pillars=(*pillars, self.at))


@dataclass(frozen=True)
class RemovePillar(Edit):
    at: Pillar

    def make(self, revision: Revision) -> None:
        revision.change(pillars=tuple(it for it in revision.dungeon.pillars if it != self.at))


def under_pillar(at: Pillar) -> set[Cell]:
    """The tiles under a pillar: one if it stands mid-tile, and four if it is on a corner."""
    return {
        (int(at[0] + down), int(at[1] + right)) for down in (-0.2, 0.2) for right in (-0.2, 0.2)
    }


@dataclass(frozen=True)
class PlaceLabel(Edit):
    """Words on the game master's map, on floor or on rock. They are a note that has no text."""

    cell: Cell
    label: str = "Label"

    def make(self, revision: Revision) -> None:
        notes = revision.dungeon.notes
        if len(notes) >= MOST_ROOMS:
            raise InputError(f"A floor may have up to {MOST_ROOMS:,} notes and labels.")
        _insist_on_paper(revision, self.cell)
        revision.change(
            notes=(*notes, Note(self.cell, "", one_line(self.label, LONGEST_NAME, "A label")))
        )


@dataclass(frozen=True)
class MoveLabel(Edit):
    cell: Cell
    to: Cell

    def make(self, revision: Revision) -> None:
        _insist_on_paper(revision, self.to)
        notes = revision.dungeon.notes
        revision.change(
            notes=tuple(replace(it, cell=self.to) if it.cell == self.cell else it for it in notes)
        )


def carry_labels(revision: Revision, was_on: Callable[[Cell], bool], by: Cell) -> None:
    """Move the labels that were on some tiles before the edit.

    One whose new square is taken stays where it is.
    """
    dungeon, notes = revision.dungeon, list(revision.dungeon.notes)
    if not (going := [n for n, note in enumerate(revision.before.notes) if was_on(note.cell)]):
        return
    staying = (note.cell for n, note in enumerate(notes) if n not in going)
    taken = dungeon.occupied.union(staying, (door.cell for door in dungeon.doors))
    for n in going:
        row, column = notes[n].cell[0] + by[0], notes[n].cell[1] + by[1]
        if (to := (row, column)) not in taken:
            notes[n] = replace(notes[n], cell=to)
            taken.add(to)
    revision.change(notes=tuple(notes))


def _insist_on_paper(revision: Revision, cell: Cell) -> None:
    dungeon = revision.before
    if not Rect(0, 0, dungeon.rows, dungeon.columns).holds(cell):
        raise InputError("That is off the edge of the map.")
    if (
        cell in dungeon.occupied
        or cell in dungeon.door_at
        or any(it.cell == cell for it in dungeon.notes)
    ):
        raise InputError("Something is on that square already.")
