"""What a room's tags put inside its walls: a chasm or a pool with its bridge, a dais, pillars."""

from collections.abc import Sequence

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.dungeon.arranging.forms import Form
from gridarium.dungeon.grid import SIDES, Rect, bounds, gap
from gridarium.dungeon.masonry import Wing
from gridarium.dungeon.site import Site
from gridarium.dungeon.tags import BOSS

PILLARING = 0.6  # How often a large room with nothing else in it has pillars.
LARGE_ROOM = 45  # In tiles.


def add_features(
    site: Site, form: Form, rect: Rect, doors: Sequence[Cell], tags: Sequence[str], chance: Chance
) -> None:
    """Add such features as a chasm, a pool, a dais or pillars to one room.

    `doors` are the room's, the way in first.
    """
    room, width = _Room(form, rect, doors), min(rect.rows, rect.columns)
    if form.has_chasm:
        site.chasms += room.placed([cell for cell in form.band if cell not in form.spine])
        site.bridges += room.placed([cell for cell in form.band if cell in form.spine])
    elif "pool" in tags:
        water, bridge = room.pool()
        site.water += water
        site.bridges += bridge
    room.floor.difference_update(site.water, site.bridges)
    is_bare = not (form.has_chasm or "pool" in tags)
    if "dais" in tags or (BOSS in tags and is_bare and width >= 7):
        site.daises.append(dais := room.dais(in_the_middle=is_bare and room.is_circular))
        room.floor.difference_update(dais.cells())
    is_spacious = is_bare and rect.area >= LARGE_ROOM and width > 3 and form.shape != "cross"
    if "pillars" in tags or (is_spacious and ("hall" in tags or chance.happens(PILLARING))):
        site.pillars += room.pillars()


class _Room:
    def __init__(self, form: Form, rect: Rect, doors: Sequence[Cell]) -> None:
        self.rect, self.doors = rect, doors
        self.floor = set(self.placed(form.floor))  # The floor that no feature has taken yet.
        self.is_circular = form.shape in ("round", "octagon") and rect.rows == rect.columns
        self.has_alcoves = form.shape == "alcoves"
        # A room's axis runs along its length or, if it is square, the way that it is entered.
        by_a_side = bool(doors) and rect.row <= doors[0][0] <= rect.far_corner[0]
        self.runs_across = by_a_side if rect.rows == rect.columns else rect.columns > rect.rows

    def placed(self, cells: Sequence[Cell]) -> list[Cell]:
        return [(self.rect.row + row, self.rect.column + column) for row, column in cells]

    def pool(self) -> tuple[list[Cell], list[Cell]]:
        """Water with a walk all round it, and a bridge that is in line with a door if it can be."""
        (row, column), margin = self.rect.middle, 1 + (min(self.rect[2:]) > 7)
        inner = [
            cell
            for cell in sorted(self.floor)
            if self.floor.issuperset(Rect(*cell, 1, 1).grown(margin).cells())
        ]
        in_line = (door[0] == row for door in self.doors if door[0] == row or door[1] == column)
        across = next(in_line, self.runs_across)
        bridge = [cell for cell in inner if (cell[0] == row if across else cell[1] == column)]
        water = [cell for cell in inner if cell not in bridge]
        return (water, bridge) if water else (bridge, [])

    def dais(self, *, in_the_middle: bool) -> Rect:
        """The largest dais that fits against the middle of a wall, at the end far from doors."""
        if in_the_middle:
            return Rect(*self.rect.middle, 1, 1).grown(1)
        options = {}
        for depth, half in (2, 1 + (min(self.rect[2:]) > 7)), (1, 1), (1, 0):
            for down, right in SIDES.values():
                row, column = Wing(self.rect, (down, right)).far_end
                back = row + right * half, column + down * half
                front = (
                    row - right * half - down * (depth - 1),
                    column - down * half - right * (depth - 1),
                )
                options[bounds([back, front])] = bool(right) == self.runs_across

        def merit(dais: Rect) -> tuple[bool, bool, bool, int, int]:
            clear = min(
                (gap(cell, door) for cell in dais.cells() for door in self.doors), default=2
            )
            return self.floor.issuperset(dais.cells()), clear > 1, options[dais], dais.area, clear

        return max(options, key=merit)

    def pillars(self) -> list[tuple[float, float]]:
        """A ring of pillars, or two rows along the room's axis.

        A pair is left out if either pillar would not stand free.
        """
        if self.is_circular:
            ring = Wing(self.rect, (0, 1), round=True).pillars()
            return [(y, x) for y, x in ring if (int(y), int(x)) in self.floor]
        top, left, rows, columns = self.rect
        inset = 2 if self.has_alcoves or min(rows, columns) > 7 else 1
        if self.runs_across:
            pairs = [
                [(top + inset, x), (top + rows - inset, x)] for x in range(left + 1, left + columns)
            ]
        else:
            pairs = [
                [(y, left + inset), (y, left + columns - inset)] for y in range(top + 1, top + rows)
            ]
        return [at for pair in pairs if all(map(self._stands_free, pair)) for at in pair]

    def _stands_free(self, corner: Cell) -> bool:
        return self.floor.issuperset(Rect(corner[0] - 1, corner[1] - 1, 2, 2).cells())
