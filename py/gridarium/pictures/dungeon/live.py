"""A finished map in the page."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gridarium.core.errors import InputError
from gridarium.core.search import Cell
from gridarium.draw import outline
from gridarium.draw.camera import Camera
from gridarium.draw.scene import Group, Path, Scene
from gridarium.dungeon import Adventure, Dungeon, Rect
from gridarium.dungeon.views.parts import changed_rects, part_of
from gridarium.pictures.dungeon.play.blocks import box_of
from gridarium.pictures.dungeon.printing import sheet_scene
from gridarium.pictures.dungeon.sheet import (
    MapSettings,
    Sheet,
    as_seen,
    bare_sheet,
    drawing,
    sheet_for,
)
from gridarium.pictures.dungeon.styles import Look, at_night

MOST_TILES_AT_ONCE = 3600  # A larger map is drawn in blocks, and an edit redraws only a few.
MOST_TILES_IN_FULL = 14_000  # A larger map has its details only when zoomed in, and where seen.
LEAST_PIXELS_FOR_DETAIL, LEAST_PIXELS_FOR_PEN_STROKES = 10, 22
LEAST_LEGEND_PIXELS = 13
WIDE_SHEET = 1.35  # A sheet's width over its height, unless its map needs more.
BLOCK = 16
REACH = 2  # How far from a tile its hatching, shore or label may be drawn.


class Drawing:
    """Keeps the map that it drew last, so that a frame in which little has changed is cheap."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._drawn: tuple[object, Scene] | None = None
        self._blocks = _Blocks()
        self._laid_out: tuple[object, Sheet] | None = None

    def ink(self, options: MapSettings) -> Look:
        return at_night(options.look) if self._camera.screen.dark else options.look

    def scene(self, dungeon: Dungeon, options: MapSettings, title: str) -> Scene:
        camera, look, window = self._camera, self.ink(options), None
        if dungeon.rows * dungeon.columns > MOST_TILES_IN_FULL:
            if camera.fitting or camera.scale < LEAST_PIXELS_FOR_DETAIL:
                look = look._replace(hatched=False, shaded=False, freehand=False, furnished=False)
            else:
                look, window = look._replace(close_up=True), self._window()
                if camera.scale < LEAST_PIXELS_FOR_PEN_STROKES:
                    look = look._replace(hatched=False, freehand=False)
        state = dungeon, title, options, look, window, options.legend and camera.screen
        if self._drawn is None or self._drawn[0] != state:
            shown = as_seen(dungeon, options.view)
            in_blocks = dungeon.rows * dungeon.columns > MOST_TILES_AT_ONCE
            shapes = self._blocks.of(shown, look, window) if in_blocks else drawing(shown, look)
            shown = shown if title == shown.title else shown.but(title=title)
            sheet = (
                self._sheet(shown, look)
                if options.legend
                else bare_sheet(shown, look._replace(aged=False))
            )
            self._drawn = state, _in_one_piece(sheet.holding(shapes, shown, look), look)
        return self._drawn[1]

    def _sheet(self, dungeon: Dungeon, look: Look) -> Sheet:
        """On a wide screen a sheet is wide too, which keeps its legend out of the map's way."""
        width, height = max(self._camera.screen.width, 280), max(self._camera.screen.height, 280)
        if self._laid_out is None or self._laid_out[0] != (dungeon, look, width, height):
            snug = sheet_for(dungeon, look).box
            shape = min(width / height, max(WIDE_SHEET, snug.width / snug.height)) * (
                width > height
            )
            sheet = sheet_for(dungeon, look, LEAST_LEGEND_PIXELS / (shape * height or width), shape)
            self._laid_out = (dungeon, look, width, height), sheet
        return self._laid_out[1]

    def _window(self) -> Rect:
        """The blocks in view."""
        camera, screen = self._camera, self._camera.screen
        corners = camera.to_scene((0, 0)), camera.to_scene((screen.width, screen.height))
        (left, top), (right, bottom) = ((int(x // BLOCK), int(y // BLOCK)) for x, y in corners)
        return Rect(top, left, bottom - top + 1, right - left + 1)


class _Blocks:
    """A large map in squares of `BLOCK` tiles, each kept until something near it changes."""

    def __init__(self) -> None:
        self._dungeon: Dungeon | None = None
        self._drawn: dict[Look, dict[Cell, Group]] = {}

    def of(self, dungeon: Dungeon, look: Look, window: Rect | None) -> tuple[Group, ...]:
        whole = Rect(0, 0, dungeon.rows, dungeon.columns)
        if dungeon is not self._dungeon:
            changes = changed_rects(self._dungeon, dungeon) if self._dungeon else None
            if changes is None:
                self._drawn = {}
            for block in {it for rect in changes or () for it in _blocks_over(rect.grown(REACH))}:
                for drawn in self._drawn.values():
                    drawn.pop(block, None)
            self._dungeon = dungeon
        drawn = self._drawn.setdefault(look, {})
        blocks = [it for it in _blocks_over(whole) if window is None or window.holds(it)]
        for row, column in blocks:
            if (row, column) not in drawn:
                drawn[row, column] = _block(
                    dungeon, look, Rect(row * BLOCK, column * BLOCK, BLOCK, BLOCK)
                )
        return tuple(drawn[block] for block in blocks)


def _blocks_over(rect: Rect) -> Iterator[Cell]:
    (top, left), (bottom, right) = rect[:2], rect.far_corner
    return product(
        range(top // BLOCK, bottom // BLOCK + 1), range(left // BLOCK, right // BLOCK + 1)
    )


def _block(dungeon: Dungeon, look: Look, tiles: Rect) -> Group:
    """Draw one block. Its clip hides the false wall at its edge, and overlaps the next block's."""
    window = tiles.grown(REACH)
    shapes = drawing(part_of(dungeon, window), look, window)
    box = box_of(tiles).grown(0.3)
    # The hatching of a map's outermost walls reaches a little beyond its tiles.
    left, top = (0.7 * (side == 0) for side in (tiles.column, tiles.row))
    return Group(
        shapes,
        clip=box._replace(
            x=box.x - left, y=box.y - top, width=box.width + left, height=box.height + top
        ),
    )


def on_one_page(dungeon: Dungeon, options: MapSettings, adventure: Adventure) -> Scene | InputError:
    """The floor on one page, as it will be printed, or else why it does not fit."""
    try:
        scene = sheet_scene(dungeon, options, adventure)
    except InputError as refusal:
        return refusal
    paper = Path(outline.rectangle(*scene.box), scene.background, "line", 0.1)
    return Scene(scene.box.grown(0.5), (Group((paper, *scene.shapes)),), scene.title)


def _in_one_piece(scene: Scene, look: Look) -> Scene:
    """The scene as one group, whose pixels the page keeps and copies when it pans."""
    background = "paper" if look.paper == "card" else look.paper
    return replace(scene, shapes=(Group(scene.shapes),), background=background)
