"""The files that a maze, or a set of mazes, can be written as."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from gridarium.core.work import Work
from gridarium.draw.scene import Scene
from gridarium.draw.svg import to_svg
from gridarium.exports.table import Format, MakePng
from gridarium.maze import Maze, MazeSettings, as_blocks, as_lines
from gridarium.maze.formats.document import json_line
from gridarium.maze.growth import Growth, making
from gridarium.maze.maze import Algorithm
from gridarium.maze.solving.solvers import Solver, Solving, solving
from gridarium.pictures.maze import tints
from gridarium.pictures.maze.print_series import Series
from gridarium.pictures.maze.print_set import Share
from gridarium.pictures.maze.print_settings import PrintSettings
from gridarium.pictures.maze.sheets import Worksheets
from gridarium.pictures.maze.still import drawing, png_scale, walls_as_pixels

_SHARE_FOR_GROWING = 0.8  # Of the time that a large maze's file takes.


@dataclass(frozen=True)
class MazeExport:
    """A maze or a set to write, with its options. `grown` is the maze, if it is already made."""

    settings: MazeSettings
    options: PrintSettings = field(default_factory=PrintSettings)
    algorithm: Algorithm | None = None
    algorithm_flag: str = ""
    count: int = 1  # Only a PDF holds more than one.
    solver: str | Solver = ""
    heat: bool = False
    full_width: bool = False
    grown: Maze | None = None
    series: Series = field(default_factory=Series)
    # Whether a PNG's walls may be one large bitmap. The command can hold one; some browsers cannot.
    large_bitmaps: bool = False
    cover_of: Worksheets | None = None  # Write the cover of this book, and not its pages.
    share: Share | None = None

    @cached_property
    def sheets(self) -> Worksheets:
        return Worksheets(
            self.settings,
            self.options,
            self.count,
            self.algorithm,
            self.algorithm_flag,
            self.series,
            self.grown,
            self.share,
        )

    def maze(self) -> Work[Maze]:
        if self.grown or self.settings.level:
            return self.grown or (yield from making(self.settings, self.algorithm))
        growth = Growth(self.settings, self.algorithm)
        for _ in growth.finishing():
            yield (share := growth.share_done) and _SHARE_FOR_GROWING * share
        return growth.maze

    def solved(self, maze: Maze) -> Work[Solving | None]:
        return (yield from solving(maze, self.solver)) if self.solver else None

    def scene(self, *, bitmap: bool = False) -> Work[Scene]:
        maze = yield from self.maze()
        solved = yield from self.solved(maze)
        heat = (yield from tints.heat(maze)) if self.heat else b""
        path = (solved and solved.path) or ()
        title, words = self.options.title, self.options.end_words
        walls = (yield from walls_as_pixels(maze)) if bitmap and not heat else None
        return (
            yield from drawing(maze, path=path, tints=heat, title=title, words=words, walls=walls)
        )


def _lines(export: MazeExport, _png: MakePng) -> Work[str]:
    return as_lines((yield from export.maze()), full_width=export.full_width)


def _blocks(export: MazeExport, _png: MakePng) -> Work[str]:
    return as_blocks((yield from export.maze()), full_width=export.full_width)


def _json(export: MazeExport, _png: MakePng) -> Work[str]:
    maze = yield from export.maze()
    return (yield from json_line(maze, (yield from export.solved(maze))))


def _svg(export: MazeExport, _png: MakePng) -> Work[str]:
    return to_svg((yield from export.scene()))


def _picture(export: MazeExport, png: MakePng) -> Work[bytes]:
    scene = yield from export.scene(bitmap=export.large_bitmaps)
    return (yield from png(scene, png_scale(scene)))


def _pdf(export: MazeExport, _png: MakePng) -> Work[bytes]:
    return export.cover_of.cover_pdf() if export.cover_of else export.sheets.pdf()


def _with_cover(export: MazeExport) -> dict[str, MazeExport]:
    if not export.options.for_press:
        return {"": export}
    return {"-interior": export, "-cover": replace(export, cover_of=export.sheets)}


FORMATS: dict[str, Format[MazeExport]] = {
    "lines": Format("Lines", "Box-drawing characters", "txt", _lines, ("full-width",)),
    "blocks": Format("Blocks", "Solid and empty squares", "txt", _blocks, ("full-width",)),
    "json": Format("JSON", "Its cells, passages and answer", "json", _json, ("solve",)),
    "svg": Format("SVG", "A picture, sharp at any size", "svg", _svg, ("solve", "heat", "title")),
    "png": Format("PNG", "A picture", "png", _picture, ("solve", "heat", "title")),
    "pdf": Format(
        "PDF",
        "Worksheets or a book, with answers",
        "pdf",
        _pdf,
        ("book", "names", "title", "greys"),
        split=_with_cover,
    ),
}
