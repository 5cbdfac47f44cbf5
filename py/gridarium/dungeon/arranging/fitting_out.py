"""From a layout to tiles: rooms, passages, doors and stairs, and what each room's tags ask for."""

from collections.abc import Iterator
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.search import Cell, distances
from gridarium.dungeon.arranging.layout import Layout
from gridarium.dungeon.arranging.siting import may_resize, plain_floor
from gridarium.dungeon.contents import Door, Marker, Stairs
from gridarium.dungeon.flow.checks import walk
from gridarium.dungeon.flow.graph import Join
from gridarium.dungeon.grid import DOOR, FLOOR, SIDES, Rect, bounds, gap
from gridarium.dungeon.masonry import Wing
from gridarium.dungeon.settings import SHORTEST_SIDE, FlowSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.tags import BOSS, ENTRANCE, FIGHTS, SAFE, meant_by

PILLARING = 0.6  # How often a large room with nothing else in it has pillars.


class Works:
    """Digs a finished layout. A side of the map that was left empty is trimmed to fit it."""

    def __init__(self, site: Site, layout: Layout, settings: FlowSettings) -> None:
        self.site, self.layout, self.flow = site, layout, layout.flow
        extent, self._down, self._right = layout.extent, 0, 0
        if may_resize(settings):
            rows = settings.rows or max(SHORTEST_SIDE, extent.rows + 2)
            site.resize(rows, settings.columns or max(SHORTEST_SIDE, extent.columns + 2))
        if not site.start:
            self._down = (site.rows - extent.rows) // 2 - extent.row
            self._right = (site.columns - extent.columns) // 2 - extent.column
        self._doors: dict[str, list[Cell]] = {name: [] for name in layout.places}
        self._turn = {name: turn for turn, name in enumerate(self._in_order())}

    def _in_order(self) -> list[str]:
        """The rooms as a party comes to them, with those behind secret doors last."""
        in_view = replace(self.flow, joins=tuple(it for it in self.flow.joins if not it.secret))
        return list(distances(walk(in_view), self.flow.joins_of.__getitem__))

    def _rect(self, name: str) -> Rect:
        return self.layout.rects[name].moved(self._down, self._right)

    def _moved(self, name: str, cells: list[Cell]) -> list[Cell]:
        top, left, _, _ = self._rect(name)
        return [(top + row, left + column) for row, column in cells]

    def dig_room(self, name: str) -> None:
        site, node, form = self.site, self.flow.node[name], self.layout.places[name].form
        for cell in (floor := self._moved(name, form.floor)):
            site[cell] = FLOOR
        rect, tags, piece, title = bounds(floor), node.tags, form.piece, node.title
        if piece:
            says = meant_by(tags)
            barred = FIGHTS if SAFE in says else (SAFE,) if set(says) & set(FIGHTS) else ()
            tags += tuple(it for it in piece.tags if it.casefold() not in (*barred, *tags))
            title = title or piece.title
            letters = [piece.tiles[row + 1][column + 1] for row, column in form.floor]
            names = dict(piece.markers)
            marked = zip(floor, letters, strict=True)
            site.markers += [Marker(cell, names[it]) for cell, it in marked if it in names]
        site.add_room(rect, piece.name if piece else "", tags)
        site.nodes[rect], site.names[rect], site.shapes[rect] = node, title, form.shape

    def dig_passage(self, join: Join) -> None:
        """A door at each end, unless they would touch. The one met first is locked or secret."""
        cells = map(self.layout.ground.cell, self.layout.passages[join])
        passage = [(row + self._down, column + self._right) for row, column in cells]
        self._doors[join.first].append(passage[0])
        self._doors[join.second].append(passage[-1])
        if self._turn[join.second] < self._turn[join.first]:
            passage.reverse()
        for cell in passage:
            self.site[cell] = FLOOR
        for cell in [passage[0], *passage[3:][-1:]]:
            self.site[cell] = DOOR
        if join.key or join.secret:
            self.site.doors.append(Door(passage[0], "locked" if join.key else "secret", join.key))

    def fit_out(self, chance: Chance) -> Iterator[None]:
        """Give each room its features and its stairs. Pauses after each that gains something."""
        site, flow = self.site, self.flow
        for name, place in self.layout.places.items():
            tags = meant_by(flow.node[name].tags)
            if not place.form.piece:
                self._add_features(name, tags, chance)
            if name == flow.start and site.start not in self._moved(name, place.form.floor):
                site.start = self._stairs(name)
            elif ENTRANCE in tags and name != flow.start:
                site.stairs.append(Stairs(self._stairs(name)))
            if name == flow.goal:
                site.goal = self._stairs(name)
            yield

    def _stairs(self, name: str) -> Cell:
        """On one of the room's axes if possible, and as far from its doors as can be."""
        site, middle = self.site, self._rect(name).middle
        taken = {site.start, *(each.cell for each in site.stairs), *site.water, *site.bridges}

        def merit(cell: Cell) -> tuple[bool, bool, bool, int]:
            from_doors = min((gap(cell, door) for door in self._doors[name]), default=2)
            on_an_axis = cell[0] == middle[0] or cell[1] == middle[1]
            return cell not in taken, from_doors > 1, on_an_axis, from_doors

        form = self.layout.places[name].form
        return max(self._moved(name, plain_floor(form)), key=merit)

    def _add_features(self, name: str, tags: list[str], chance: Chance) -> None:
        site, form, rect = self.site, self.layout.places[name].form, self._rect(name)
        width, daises = min(rect.rows, rect.columns), []
        if form.has_chasm:
            site.chasms += self._moved(name, [it for it in form.band if it not in form.spine])
            site.bridges += self._moved(name, [it for it in form.band if it in form.spine])
        elif "pool" in tags:
            inner, margin = set(form.floor), 1 + (width > 7)
            pool = [
                it for it in form.floor if inner.issuperset(Rect(*it, 1, 1).grown(margin).cells())
            ]
            site.water += self._moved(name, [it for it in pool if it not in form.spine])
            site.bridges += self._moved(name, [it for it in pool if it in form.spine])
        is_bare = not (form.has_chasm or "pool" in tags)
        if "dais" in tags or (BOSS in tags and is_bare and width >= 7):
            site.daises += (daises := [self._dais(name, is_bare=is_bare)])
        by_chance = is_bare and rect.area >= 45 and form.shape != "cross"
        if "pillars" in tags or (by_chance and ("hall" in tags or chance.happens(PILLARING))):
            floor = set(self._moved(name, form.floor)).difference(*(it.cells() for it in daises))
            in_a_ring = form.shape in ("round", "octagon") and rect.rows == rect.columns
            within = rect.grown(-1) if width > 7 and not in_a_ring else rect
            for y, x in Wing(within, (0, 1), round=in_a_ring).pillars() if width > 3 else ():
                about = (
                    Rect(int(y), int(x), 1, 1) if in_a_ring else Rect(int(y) - 1, int(x) - 1, 2, 2)
                )
                if floor.issuperset(about.cells()):
                    site.pillars.append((y, x))

    def _dais(self, name: str, *, is_bare: bool) -> Rect:
        """In the middle of a room with no straight end, and otherwise at the end far from doors."""
        rect, form = self._rect(name), self.layout.places[name].form
        if form.shape in ("round", "octagon") and is_bare:
            return Rect(*rect.middle, 1, 1).grown(1)
        floor = set(self._moved(name, plain_floor(form))).difference(self.site.water)
        options = []
        for depth, half in (2, 1 + (min(rect[2:]) > 7)), (1, 1), (1, 0):
            for down, right in SIDES.values():
                row, column = Wing(rect, (down, right)).far_end
                near = (
                    row - down * (depth - 1) - right * half,
                    column - right * (depth - 1) - down * half,
                )
                options.append(bounds([(row + right * half, column + down * half), near]))

        def merit(dais: Rect) -> tuple[bool, bool, int, int]:
            doors = self._doors[name]
            clear = min((gap(cell, door) for cell in dais.cells() for door in doors), default=2)
            return floor.issuperset(dais.cells()), clear > 1, dais.area, clear

        return max(options, key=merit)
