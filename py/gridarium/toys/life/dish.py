"""The controls for the rule, the dish, soups and the engine."""

from dataclasses import replace
from functools import lru_cache, partial

from gridarium.core.chance import fresh_seed
from gridarium.life.grid import Grid
from gridarium.life.rules import NAMED_RULES, Rule, parse_rule
from gridarium.life.settings import LARGEST_DISH, LifeSettings
from gridarium.life.soup import CLASSIC_RULE
from gridarium.toys.common.controls import setting_field
from gridarium.toys.common.widgets import Field, Row, Section, Widget
from gridarium.toys.life.runner import Runner

SMALLEST_NEW_DISH = 64

_RULE_CHOICES = tuple((parse_rule(text).name, name) for name, text in NAMED_RULES.items())


class Dish:
    def __init__(self, toy: Runner) -> None:
        self._toy = toy
        self._section = lru_cache(maxsize=1)(self._describe)

    def start(self, pattern: str) -> None:
        """A pattern by name, under its own rule."""
        toy = self._toy
        toy.configure(LifeSettings(pattern, engine=toy.settings.engine))
        toy.playback.speed = toy.speeds[toy.usual_speed]

    def clear(self) -> None:
        """An empty board under the same rule. The classic dish gives way to the endless plane."""
        rule, engine = self._toy.universe.rule, self._toy.settings.engine
        if rule.grid == CLASSIC_RULE.grid:
            rule = rule.on(Grid())
        self._toy.configure(LifeSettings("blank", rule.name, engine=engine))

    def new_soup(self) -> None:
        self._stir(self._toy.universe.rule, seed=str(fresh_seed()))

    def _stir(self, rule: Rule, **changes: str) -> None:
        """Fill the dish of a rule with soup."""
        toy, grid = self._toy, rule.grid
        texts = {name: toy.settings.texts()[name] for name in ("density", "seed", "engine")}
        texts |= {"pattern": "soup", "rule": rule.name} | (
            {} if grid.bounded else {"edges": "none"}
        )
        toy.configure(toy.read_settings(texts | changes))

    def _change_rule(self, rule: Rule) -> None:
        """The cells stay, but an untouched soup is made again to fill a dish of another size."""
        toy, last = self._toy, self._toy.board.keyframes[-1]
        is_soup = toy.settings.pattern == "soup" and not last.source
        untouched = all(edit[0] == "rule" for _, edit in last.edits)
        old, new, playing = toy.universe.rule.grid, rule.grid, toy.playback.playing
        if is_soup and untouched and new.bounded and replace(old, wraps=new.wraps) != new:
            self._stir(rule)
        else:
            toy.edit(["rule", rule.name])
            if old != new:
                toy.view.fit()
        toy.playback.playing = playing

    def enter_rule(self, text: str) -> None:
        rule = self._toy.read_settings({"rule": text or "Life"}).rule or ""
        grid = self._toy.universe.rule.grid
        self._change_rule(parse_rule(rule) if ":" in rule else parse_rule(rule).on(grid))

    def _enter_edges(self, text: str) -> None:
        universe, edges = self._toy.universe, self._toy.read_settings({"edges": text}).edges
        grid = universe.rule.grid
        if not grid.bounded:
            needed = max((universe.bounds or (0, 0, 0, 0))[2:])
            side = min(max(1 << (needed - 1).bit_length(), SMALLEST_NEW_DISH), LARGEST_DISH)
            grid = Grid(side, side)
        grid = Grid() if edges == "none" else replace(grid, wraps=edges == "wrap")
        self._change_rule(universe.rule.on(grid))

    def _enter_size(self, name: str, text: str) -> None:
        size, rule = getattr(self._toy.read_settings({name: text}), name), self._toy.universe.rule
        width, height = rule.grid.width, rule.grid.height
        if name == "columns":
            width = size or 0
        else:
            height = size or 0
        self._change_rule(rule.on(Grid(width, height, rule.grid.wraps and bool(width or height))))

    def section(self) -> Section:
        return self._section(self._toy.universe.rule, self._toy.settings)

    def _describe(self, rule: Rule, _settings: LifeSettings) -> Section:
        toy = self._toy
        name, grid = rule.name.partition(":")[0], rule.grid
        known = _RULE_CHOICES if name in dict(_RULE_CHOICES) else (*_RULE_CHOICES, (name, "Other"))
        edges = "wrap" if grid.wraps else "dead" if grid.bounded else "none"
        rules: list[Widget] = [
            Field(
                "named-rule", "Known rules", name, self.enter_rule, style="select", choices=known
            ),
            setting_field(toy, "rule", value=name, act=self.enter_rule, placeholder=""),
        ]
        sizes: list[Widget] = [
            setting_field(
                toy,
                side,
                value=str(size or ""),
                act=partial(self._enter_size, side),
                placeholder="endless",
            )
            for side, size in (("columns", grid.width), ("rows", grid.height))
        ]
        soup: list[Widget] = [
            setting_field(
                toy,
                "density",
                act=lambda text: self._stir(rule, density=text),
                label="Soup density",
            ),
            setting_field(
                toy, "seed", act=lambda text: self._stir(rule, seed=text), label="Soup seed"
            ),
        ]
        children = [
            Row("rules", rules, "columns"),
            setting_field(toy, "edges", value=edges, act=self._enter_edges, style="segments"),
            Row("sizes", sizes, "columns"),
            Row("soup-settings", soup, "columns"),
            setting_field(toy, "engine", act=toy.choose_engine, style="segments"),
        ]
        return Section("dish", "Rule and dish", children)
