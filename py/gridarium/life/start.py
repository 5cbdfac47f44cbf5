"""What a run starts from: the pattern that some settings name, on the dish they ask for."""

from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, finish
from gridarium.life import library
from gridarium.life.formats import reading
from gridarium.life.grid import Grid
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Finder, Rule, parsing_rule
from gridarium.life.settings import LARGEST_DISH, LifeSettings
from gridarium.life.soup import CLASSIC_RULE, check_symmetry, classic_dish, soup, symmetric

USUAL_SIDE = 256


def new_pattern(settings: LifeSettings | str, find: Finder | None = None) -> Pattern:
    """The pattern that some settings name, or just a name such as "glider", or a file's text.

    `find` gives the text of a rule file, by the rule's name.
    """
    return finish(starting(LifeSettings(settings) if isinstance(settings, str) else settings, find))


def starting(settings: LifeSettings, find: Finder | None = None) -> Work[Pattern]:
    """`new_pattern`, a slice at a time."""
    if settings.pattern.strip().lower() == "soup":
        return _soup(settings, (yield from _chosen_rule(settings, find)))
    if known := built_in(settings.pattern):
        return _adjusted(known, settings, (yield from _chosen_rule(settings, find)))
    if settings.pattern.replace("-", "").isalpha():
        raise InputError(f"The library has no pattern called {quoted(settings.pattern)}.")
    return (yield from opening(settings.pattern, settings, find))


def opening(
    content: str | bytes, settings: LifeSettings, find: Finder | None = None
) -> Work[Pattern]:
    """The pattern in a file, under the rule and on the dish that the settings ask for."""
    rule = yield from _chosen_rule(settings, find)
    # The file's cells are placed first, as its own grid would have them, and only then moved.
    pattern = yield from reading(content, rule and rule.on(Grid()), find)
    return _adjusted(pattern, settings, rule)


def built_in(name: str) -> Pattern | None:
    match name.strip().lower():
        case "classic":
            return Pattern(classic_dish(), CLASSIC_RULE, name="The classic dish")
        case "blank":
            return Pattern()
    entry = library.find(name)
    return entry.pattern if entry else None


def _chosen_rule(settings: LifeSettings, find: Finder | None) -> Work[Rule | None]:
    if not (settings.rule and settings.rule.strip()):
        return None
    return (yield from parsing_rule(settings.rule, find))


def _adjusted(pattern: Pattern, settings: LifeSettings, chosen: Rule | None) -> Pattern:
    rule = _rule(settings, chosen or pattern.rule, pattern.rule)
    return pattern if rule == pattern.rule else pattern.under(rule)


def _rule(settings: LifeSettings, rule: Rule, own: Rule) -> Rule:
    """The rule and grid to run on. What the settings leave unsaid stays as the pattern has it."""
    grid = rule.grid if ":" in (settings.rule or "") else own.grid
    columns, rows = settings.columns, settings.rows
    if settings.edges == "none":
        return rule.on(Grid())
    if not grid.bounded and (settings.edges or columns or rows):
        side = columns or rows or USUAL_SIDE
        grid = Grid(side, side)
    if settings.edges and grid.wraps != (settings.edges == "wrap"):
        grid = Grid(grid.width, grid.height, settings.edges == "wrap")
    width, height = (
        grid.width if columns is None else columns,
        grid.height if rows is None else rows,
    )
    return rule.on(grid.resized(width, height))


def _soup(settings: LifeSettings, chosen: Rule | None) -> Pattern:
    side = settings.columns or settings.rows or USUAL_SIDE
    rule = _rule(settings, chosen or LIFE, LIFE.on(Grid(side, side, wraps=True)))
    width = min(rule.grid.width or settings.columns or side, LARGEST_DISH)
    height = min(rule.grid.height or settings.rows or side, LARGEST_DISH)
    check_symmetry(settings.symmetry, rule)
    rect = -(width // 2), -(height // 2), width, height
    cells = symmetric(soup(rect, settings.seed, settings.density), rect, settings.symmetry)
    return Pattern(cells, rule, name=f"Soup {settings.seed}")
