"""The controls for the rule, the dish, soups and the engine."""

from dataclasses import replace
from functools import partial

from gridarium.core.chance import fresh_seed
from gridarium.core.work import Work
from gridarium.life.editing.edits import changing_rule
from gridarium.life.families.ranged import RangedRule
from gridarium.life.grid import Grid, parse_grid
from gridarium.life.rules import NAMED_RULES, Rule, parsing_rule
from gridarium.life.settings import LARGEST_DISH, LifeSettings
from gridarium.life.soup import CLASSIC_RULE
from gridarium.toys.common.actions import Action, Task, afterwards
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.widgets import Button, Field, Row, Section, Widget
from gridarium.toys.life.board import LifeBoard
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import Change, Start
from gridarium.toys.life.rule_files import RuleFiles

SMALLEST_NEW_DISH = 64

_RULE_CHOICES = {text: name for name, text in NAMED_RULES.items()}
# Each surface's suffix, to be filled in with the width, the height and the greater of the two.
_SURFACES = {
    "torus": "T{0},{1}",
    "shifted torus": "T{0}+1,{1}",
    "Klein bottle": "K{0}*,{1}",
    "cross-surface": "C{0},{1}",
    "sphere": "S{2}",
}


class DishForm:
    def __init__(self, editor: Editor, rule_files: RuleFiles) -> None:
        self._editor, self._universe, self._rule_files = (
            editor,
            editor.replayer.universe,
            rule_files,
        )
        self._described: tuple[object, list[Widget]] | None = None

    def blank(self, board: LifeBoard) -> Start:
        """An empty board under the same rule. The classic dish gives way to the endless plane."""
        rule = self._universe.rule
        rule = rule.on(Grid()) if rule.grid == CLASSIC_RULE.grid else rule
        return Start(LifeSettings("blank", rule.name, engine=board.settings.engine))

    def new_soup(self, board: LifeBoard) -> Start:
        return self._soup(board, self._universe.rule, fresh_seed())

    def _soup(self, board: LifeBoard, rule: Rule, seed: int, symmetry: str = "") -> Start:
        """Fill the dish of a rule with soup."""
        edges, density = None if rule.grid.bounded else "none", self._editor.density
        symmetry = symmetry or (board.settings.symmetry if rule.tiling == "squares" else "C1")
        return Start(
            LifeSettings(
                "soup",
                rule.name,
                edges=edges,
                density=density,
                seed=seed,
                symmetry=symmetry,
                engine=board.settings.engine,
            )
        )

    def _change_rule(self, board: LifeBoard, rule: Rule) -> Action:
        """Change the rule and keep the cells.

        An untouched soup is made again to fill a new dish.
        """
        old, new = self._universe.rule.grid, rule.grid
        resized = (old.width, old.height) != (new.width, new.height)
        if (
            _is_untouched_soup(board)
            and new.bounded
            and resized
            and rule.file == self._universe.rule.file
        ):
            return self._soup(board, rule, board.settings.seed)
        return [
            Change(changing_rule(rule)),
            afterwards(self._editor.camera.fit) if old != new else None,
        ]

    def enter_rule(self, board: LifeBoard, text: str) -> Task:
        def entering() -> Work[Action]:
            find, grid = self._rule_files.finder(self._universe.rule.file), self._universe.rule.grid
            rule = yield from parsing_rule(LifeSettings(rule=text or "B3/S23").rule or "", find)
            return self._change_rule(board, rule if ":" in text else rule.on(grid))

        return Task("Reading the rule", entering(), pauses=False, gives_way=False)

    def _enter_edges(self, board: LifeBoard, texts: dict[str, str]) -> Action:
        edges, rule = LifeSettings.parse(texts).edges, self._universe.rule
        grid = rule.grid
        if not grid.bounded:
            needed = max((self._universe.drawn_bounds or (0, 0, 0, 0))[2:])
            side = min(max(1 << (needed - 1).bit_length(), SMALLEST_NEW_DISH), LARGEST_DISH)
            grid = Grid(side, side)
        grid = Grid() if edges == "none" else Grid(grid.width, grid.height, edges == "wrap")
        return self._change_rule(board, rule.on(grid))

    def _enter_surface(self, board: LifeBoard, surface: str) -> Action:
        rule = self._universe.rule
        sides = [side or SMALLEST_NEW_DISH for side in (rule.grid.width, rule.grid.height)]
        if suffix := _SURFACES.get(surface):
            return self._change_rule(board, rule.on(parse_grid(suffix.format(*sides, max(sides)))))
        return None

    def _enter_size(self, board: LifeBoard, texts: dict[str, str]) -> Action:
        typed, rule = LifeSettings.parse(texts), self._universe.rule
        width = typed.columns or 0 if "columns" in texts else rule.grid.width
        height = typed.rows or 0 if "rows" in texts else rule.grid.height
        if rule.grid.sphere:
            width = height = width if "columns" in texts else height
        return self._change_rule(board, rule.on(rule.grid.resized(width, height)))

    def _enter_density(self, board: LifeBoard, texts: dict[str, str]) -> Action:
        """Set the density. An untouched soup is made again with it, and any other pattern stays."""
        self._editor.density = LifeSettings.parse(texts).density
        return (
            self._soup(board, self._universe.rule, board.settings.seed)
            if _is_untouched_soup(board)
            else None
        )

    def _enter_seed(self, board: LifeBoard, texts: dict[str, str]) -> Action:
        return self._soup(board, self._universe.rule, LifeSettings.parse(texts).seed)

    def _enter_symmetry(self, board: LifeBoard, texts: dict[str, str]) -> Action:
        symmetry = LifeSettings.parse(texts).symmetry
        return self._soup(board, self._universe.rule, board.settings.seed, symmetry)

    def widgets(self, board: LifeBoard) -> list[Widget]:
        """The form's controls. They are cached, since play makes a new board for every frame."""
        shown = self._universe.rule, board.settings, id(board.timeline), self._editor.density
        if not self._described or self._described[0] != shown:
            self._described = shown, self._describe(board, self._universe.rule)
        return self._described[1]

    def _describe(self, board: LifeBoard, rule: Rule) -> list[Widget]:
        name, grid = rule.name.partition(":")[0], rule.grid
        titles = {own: own for own in self._rule_files.names()}
        titles = (
            _RULE_CHOICES | titles | ({} if name in _RULE_CHOICES | titles else {name: "Other"})
        )
        known = tuple(titles.items())
        edges = "wrap" if grid.wraps else "dead" if grid.bounded else "none"
        field = partial(setting_field, replace(board.settings, density=self._editor.density))
        enter_rule = partial(self.enter_rule, board)
        rules = [
            Field("named-rule", "Known rules", name, enter_rule, style="select", choices=known),
            field("rule", value=name, act=enter_rule, placeholder=""),
        ]
        sizes = [
            field(
                side, partial(self._enter_size, board), value=str(size or ""), placeholder="endless"
            )
            for side, size in (("columns", grid.width), ("rows", grid.height))
        ]
        soup = [
            field("density", partial(self._enter_density, board), label="Soup density"),
            field("seed", partial(self._enter_seed, board), label="Soup seed"),
        ]
        symmetry = field("symmetry", partial(self._enter_symmetry, board), style="select")
        fresh = Button("new", "New soup", partial(self.new_soup, board), icon="dice", keys=("n",))
        return [
            Row("rules", rules, "columns"),
            field("edges", partial(self._enter_edges, board), value=edges, style="segments"),
            *self._surface_field(board, rule),
            Row("sizes", sizes, "columns"),
            Section(
                "soups", "A random soup", [Row("soup-settings", soup, "columns"), symmetry, fresh]
            ),
            field("engine", style="segments"),
        ]

    def _surface_field(self, board: LifeBoard, rule: Rule) -> list[Widget]:
        if not rule.grid.wraps or isinstance(rule, RangedRule):
            return []
        choices = [(name, name[0].upper() + name[1:]) for name in _SURFACES]
        enter, surface = partial(self._enter_surface, board), rule.grid.surface
        return [
            Field("surface", "Edges join into a", surface, enter, style="select", choices=choices)
        ]


def _is_untouched_soup(board: LifeBoard) -> bool:
    return board.settings.pattern == "soup" and not (
        board.timeline.source or board.timeline.drawn_on
    )
