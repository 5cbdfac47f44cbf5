"""The pairs of pictures for a maze's two ends. Each is drawn from -50 to 50, and faces right."""

import math

from gridarium.draw.outline import circle, commands, number
from gridarium.draw.scene import Group, Path, Point

Figure = tuple[Path, ...]

# These colours are the same in both themes, and pale enough to show their outlines in black and
# white.
_PEN, _WHITE, _GREY, _PINK = "#3a2f28", "#fffdf8", "#c4bdb6", "#f3a9a6"
_YELLOW, _GOLD, _CREAM, _ORANGE = "#f8cf4a", "#e2a42b", "#fbe9a6", "#f0903c"
_RED, _GREEN, _BLUE, _SKY, _BROWN = "#dd5440", "#72b35e", "#4a9cc4", "#cfeaf5", "#b5794a"


def placed(figure: Figure, centre: Point, size: float) -> Group:
    return Group(figure, *centre, size / 100)


def _part(colour: str, *outlines: str) -> Path:
    return Path("".join(outlines), colour, _PEN, width=3)


def _patch(colour: str, *outlines: str) -> Path:
    return Path("".join(outlines), colour)


def _stroke(outline: str, colour: str = _PEN, width: float = 2.6) -> Path:
    return Path(outline, stroke=colour, width=width)


def _oval(x: float, y: float, across: float, down: float, degrees: float = 0) -> str:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def moved(point: Point) -> str:
        right, below = point[0] * across, point[1] * down
        return f"{number(x + right * cos - below * sin)} {number(y + right * sin + below * cos)}"

    return "".join(letter + " ".join(map(moved, at)) for letter, at in commands(circle(0, 0, 1)))


def _face(x: float, y: float, apart: float) -> Figure:
    """Two eyes, two cheeks and a smile."""
    eyes = (circle(x + side * apart, y, 3) for side in (-1, 1))
    cheeks = (_oval(x + side * (apart + 4), y + 8, 4.5, 3) for side in (-1, 1))
    smile = f"M{x - 5} {y + 6}C{x - 3} {y + 12} {x + 3} {y + 12} {x + 5} {y + 6}"
    return _patch(_PINK, *cheeks), _patch(_PEN, *eyes), _stroke(smile)


_MOUSE = (
    _stroke("M-30 24C-52 28 -52 4 -44 -4C-38 -10 -38 -18 -46 -22", "#d98a88", 4),
    _part(_GREY, circle(22, -17, 13)),
    _patch(_PINK, circle(23, -17, 7)),
    _part(_GREY, "M-33 30C-44 2 -22 -16 2 -12C22 -9 34 5 44 16C40 28 28 30 18 30Z"),
    _part(_GREY, circle(0, -19, 17)),
    _patch(_PINK, circle(1, -18, 10.5), _oval(19, 17, 5, 3.5)),
    _part(_PINK, _oval(-17, 31, 8, 4), _oval(12, 31, 7, 4), circle(44, 15, 4.5)),
    _patch(_PEN, circle(25, 7, 3.6)),
    _patch(_WHITE, circle(26, 5.8, 1.2)),
    _stroke("M27 21C29 24 33 24 35 22M38 8L42 -1M35 6L36 -3", width=2),
)
_CHEESE = (
    _part(_CREAM, "M-43 -2L14 -33C28 -30 40 -21 44 -9Z"),
    _part(_YELLOW, "M-43 -2L44 -9L44 28L-43 34L-43 23C-33 22 -33 9 -43 9Z"),
    _patch(_GOLD, circle(-17, 17, 7), circle(6, 5, 5), circle(26, 15, 9), circle(4, 24, 3.5)),
    _patch(_GOLD, _oval(14, -19, 8, 3.5, -5), _oval(-9, -12, 4, 2, -15)),
)
_ROCKET = (
    _part(_ORANGE, "M-10 26C-14 38 -4 43 0 50C4 43 14 38 10 26Z"),
    _patch(_YELLOW, "M-5 27C-7 34 -2 37 0 41C2 37 7 34 5 27Z"),
    _part(_RED, "M-18 2C-32 8 -34 22 -32 35L-13 22Z", "M18 2C32 8 34 22 32 35L13 22Z"),
    _part(_WHITE, "M0 -49C24 -30 24 2 13 27L-13 27C-24 2 -24 -30 0 -49Z"),
    _part(_RED, "M0 -49C7 -43 12 -36 15 -28C5 -25 -5 -25 -15 -28C-12 -36 -7 -43 0 -49Z"),
    _part(_BLUE, circle(0, -8, 9.5)),
    _patch(_SKY, circle(-3, -11, 3)),
    _part(_RED, _oval(0, 21, 3, 11)),
)
_MOON = (
    _part(_CREAM, circle(0, 0, 41)),
    _patch("#e8cb72", circle(-17, -22, 8), circle(21, -20, 5), circle(3, -30, 3.5)),
    _patch("#e8cb72", circle(17, 26, 6), circle(-14, 28, 4)),
    *_face(0, 0, 13),
)
_BEE = (
    _part(_SKY, _oval(-19, -26, 11, 20, -28)),
    _part(_SKY, _oval(2, -28, 11, 19, 14)),
    _stroke("M22 -10C21 -20 23 -26 27 -30M30 -6C33 -15 37 -20 43 -21", "ink"),
    _patch("ink", circle(27, -30, 3.2), circle(43, -21, 3.2)),
    _part(_PEN, "M-38 8L-49 14L-37 18Z"),
    _part(_YELLOW, _oval(0, 12, 40, 28)),
    _patch(_PEN, "M-27 -9C-33 5 -33 19 -27 33L-18 37C-24 21 -24 3 -18 -13Z"),
    _patch(_PEN, "M-8 -15C-14 3 -14 21 -8 39L2 40C-4 22 -4 2 2 -16Z"),
    _patch(_PINK, _oval(14, 18, 5, 3.5)),
    _patch(_PEN, circle(22, 6, 3.8)),
    _stroke("M23 19C26 24 31 23 34 17"),
)
_PETALS = [
    (22 * math.sin(turn * math.tau / 7), 22 * math.cos(turn * math.tau / 7)) for turn in range(7)
]
_FLOWER = (
    _stroke("M0 10L0 48", _GREEN, 6),
    _part(_GREEN, "M1 46C6 30 20 26 33 29C28 43 15 48 1 46Z"),
    _part(_GREEN, "M-1 46C-6 30 -20 26 -33 29C-28 43 -15 48 -1 46Z"),
    *(_part("#ef8fa8", circle(x, -14 - y, 12.5)) for x, y in _PETALS),
    _part(_YELLOW, circle(0, -14, 18)),
    *_face(0, -18, 7),
)
_RABBIT = (
    _part(_WHITE, _oval(-15, -22, 10, 27, -10), _oval(17, -22, 10, 27, 14)),
    _patch(_PINK, _oval(-15, -22, 4.5, 19, -10), _oval(17, -22, 4.5, 19, 14)),
    _part(_WHITE, "M0 -6C24 -6 34 14 34 26C34 54 -34 54 -34 26C-34 14 -24 -6 0 -6Z"),
    _patch(_PINK, _oval(-20, 28, 6, 4), _oval(20, 28, 6, 4)),
    _patch(_PEN, circle(-13, 17, 3.6), circle(13, 17, 3.6)),
    _patch(_RED, "M-4.5 22L4.5 22L0 28Z"),
    _stroke("M-9 31C-6 36 0 34 0 28C0 34 6 36 9 31", width=2.3),
    _stroke("M-31 24L-44 21M-31 31L-43 34M31 24L44 21M31 31L43 34", "ink", 2),
)
_CARROT = (
    _part(_GREEN, _oval(17, -31, 7, 17, 4), _oval(32, -16, 7, 17, 84)),
    _part(_GREEN, _oval(29, -29, 7, 21, 45)),
    _part(_ORANGE, "M-42 43C-38 24 -20 -6 -6 -17C8 -28 30 -6 18 7C6 21 -23 39 -42 43Z"),
    _stroke("M-13 -9L-4 -1M6 17L-2 9M-27 12L-20 18M-16 31L-21 26"),
)
_SHIP = (
    _stroke("M0 -47L0 18", _BROWN, 4),
    _part(_RED, "M1 -48L19 -43L1 -37Z"),
    _part(_WHITE, "M5 -33C24 -24 34 -8 36 9L5 9Z"),
    _part(_YELLOW, "M-5 -27L-5 9L-33 9Z"),
    _part(_RED, "M-42 16L44 16C40 30 32 38 24 40L-26 40C-34 36 -40 28 -42 16Z"),
    _patch(_WHITE, *(circle(x, 26, 3.6) for x in (-17, 0, 17))),
    _stroke(
        "".join(f"M{x} 42C{x + 10} 34 {x + 13} 50 {x + 23} 42" for x in (-46, -23, 0, 23)),
        _BLUE,
        6,
    ),
)
_ISLAND = (
    _patch(_BLUE, _oval(0, 37, 49, 11)),
    _part(_BROWN, "M-12 22C-12 4 -6 -12 2 -24L8 -22C2 -8 0 6 1 22Z"),
    _part(_CREAM, "M-37 36C-26 10 26 10 37 36C14 42 -14 42 -37 36Z"),
    _part(_GREEN, "M5 -25C-2 -44 -18 -48 -29 -41C-18 -37 -8 -31 5 -25Z"),
    _part(_GREEN, "M5 -25C10 -46 28 -49 38 -40C26 -37 16 -31 5 -25Z"),
    _part(_GREEN, "M5 -25C-14 -38 -32 -26 -34 -8C-22 -17 -10 -21 5 -25Z"),
    _part(_GREEN, "M5 -25C24 -36 42 -24 42 -6C31 -16 19 -20 5 -25Z"),
    _part(_BROWN, circle(0, -19, 4.5), circle(10, -18, 4.5)),
    _stroke("M10 25L20 33M20 25L10 33", _RED, 3.6),
)

PAIRS: dict[str, tuple[Figure, Figure]] = {
    "mouse": (_MOUSE, _CHEESE),
    "rocket": (_ROCKET, _MOON),
    "bee": (_BEE, _FLOWER),
    "rabbit": (_RABBIT, _CARROT),
    "ship": (_SHIP, _ISLAND),
}
