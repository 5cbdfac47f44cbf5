"""The colour of each state of a rule."""

import colorsys
from functools import cache, lru_cache

from gridarium.draw.palette import Colour, Mix, rgb
from gridarium.life.families.built_in import FILES
from gridarium.life.families.tabled import Rgb, TabledRule
from gridarium.life.rules import Rule

# A file's colours were chosen to be seen on Golly's grey, unless it gives state 0 one too.
GOLLY_GREY = (48, 48, 48)


def _faint(colour: Colour) -> Colour:
    return Mix(colour, "card", 0.68)


_GOLD, _BLUE, _GREEN, _PURPLE = "#d9a000", "#3c7dd9", "#2f9e5b", "#9a5bd0"
# The colours of History and Super: strong for a live state, and a tint of that for its trail.
_MARKED: tuple[Colour, ...] = (
    "card", "ink", _faint("cool"), "accent", _faint("accent"), _GOLD, Mix("muted", "card", 0.3),
    _PURPLE, _faint(_PURPLE), _BLUE, _faint(_BLUE), _GREEN, _faint(_GREEN),
    "muted", _faint("#e0452b"), "#e8735a", _faint("#d6539a"), "#e07b00", _faint(_GOLD),
    "#12a5b8", _faint("muted"), "#86a80f", _faint("#f07fae"), "#0bb38a", Mix("card", "wash", 0.6),
    "#d6277d",
)  # fmt: skip
_BUILT_IN: dict[str, tuple[Colour, ...]] = {
    FILES["WireWorld"]: ("card", "ink", "accent", Mix(_GOLD, "card", 0.4)),
    FILES["Langtons-Ant"]: (
        *("card", "ink"),
        *("accent", _GOLD, _GREEN, _BLUE),
        *(Mix(facing, "ink", 0.35) for facing in ("accent", _GOLD, _GREEN, _BLUE)),
    ),
}


@lru_cache(maxsize=16)
def colours_of(rule: Rule) -> tuple[Colour, ...]:
    if rule.markings:
        return _MARKED[: rule.states]
    if not isinstance(rule, TabledRule):
        return state_colours(rule.states)
    if not rule.colours:
        first = ("card", "ink", "accent", "cool")
        return _BUILT_IN.get(rule.text) or (*first, *map(_hue, range(4, 256)))[: rule.states]
    given = {0: GOLLY_GREY} | rule.colours
    return tuple(_code(given[it]) if it in given else _hue(it) for it in range(rule.states))


@cache
def state_colours(states: int) -> tuple[Colour, ...]:
    """Dead, alive, and under a Generations rule, ever fainter dying cells."""
    dying = (Mix("accent", "card", 0.85 * age / (states - 2)) for age in range(states - 2))
    return ("card", "ink", *dying)


def from_afar(colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
    """The colours for a picture with many cells to a pixel, which shows only where cells are."""
    if colours[0] == "card":
        return colours
    return colours[0], "#f0f0f0" if sum(rgb(colours[0], {})) < 384 else "#202020", *colours[2:]


def line_colour(background: Colour, width: float) -> Colour:
    """The colour of grid lines, which fade as they crowd so that they do not hide small cells."""
    full = "line" if background == "card" else Mix(background, "#808080", 0.35)
    return Mix(full, background, min(0.6, 4 * width))


def _hue(state: int) -> str:
    """A state's hue. Steps of the golden angle keep the hues of neighbouring states far apart."""
    red, green, blue = colorsys.hls_to_rgb(state * 0.381966 % 1, 0.52, 0.62)
    return _code((round(255 * red), round(255 * green), round(255 * blue)))


def _code(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()
