"""From a layout to tiles: rooms, passages, doors and stairs, and what each room's tags ask for."""

from collections.abc import Iterator

from gridarium.core.chance import Chance
from gridarium.core.search import Cell, distances
from gridarium.dungeon.arranging.features import add_features
from gridarium.dungeon.arranging.layout import Layout
from gridarium.dungeon.arranging.siting import may_resize, plain_floor
from gridarium.dungeon.arranging.suiting import tags_of
from gridarium.dungeon.contents import Door, Marker, Stairs
from gridarium.dungeon.flow.checks import in_view
from gridarium.dungeon.flow.graph import Join
from gridarium.dungeon.grid import DOOR, FLOOR, Rect, bounds, gap
from gridarium.dungeon.settings import SHORTEST_SIDE, FlowSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.tags import ENTRANCE, FIGHTS, SAFE, meant_by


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
        self._in_view, self._counts_secrets = in_view(self.flow), settings.secrets is not None
        in_order = distances(self._in_view, self.flow.joins_of.__getitem__)
        self._turn = {name: turn for turn, name in enumerate(in_order)}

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
        """Dig a passage with a door at each end, unless the two would touch.

        If the passage is locked or secret, that goes for the door that is met first.
        """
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
        # A hidden passage between two rooms in view would be given away by a plain door.
        both_in_view = join.first in self._in_view and join.second in self._in_view
        if join.secret and both_in_view and len(passage) > 2 and not self._counts_secrets:
            self.site[passage[-1]] = DOOR
            self.site.doors.append(Door(passage[-1], "secret"))

    def fit_out(self, chance: Chance) -> Iterator[None]:
        """Give each room its features and its stairs. Pauses after each that gains something."""
        site, flow = self.site, self.flow
        for name, place in self.layout.places.items():
            tags = tags_of(flow, flow.node[name])
            if not place.form.piece:
                add_features(site, place.form, self._rect(name), self._doors[name], tags, chance)
            if name == flow.start and site.start not in self._moved(name, place.form.floor):
                site.start = self._stairs(name)
            elif ENTRANCE in tags and name != flow.start:
                site.stairs.append(Stairs(self._stairs(name)))
            if name == flow.goal:
                site.goal = self._stairs(name)
            yield

    def _stairs(self, name: str) -> Cell:
        """A tile for stairs: on one of the room's axes if possible, and far from its doors."""
        site, middle = self.site, self._rect(name).middle
        taken = {site.start, *(each.cell for each in site.stairs), *site.water, *site.bridges}
        taken.update(*(dais.cells() for dais in site.daises))

        def merit(cell: Cell) -> tuple[bool, bool, bool, int]:
            from_doors = min((gap(cell, door) for door in self._doors[name]), default=2)
            on_an_axis = cell[0] == middle[0] or cell[1] == middle[1]
            return cell not in taken, from_doors > 1, on_an_axis, from_doors

        form = self.layout.places[name].form
        return max(self._moved(name, plain_floor(form)), key=merit)
