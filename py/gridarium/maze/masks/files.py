"""The mask in a file as people bring it: any picture of a shape, or a shape typed as text."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from gridarium.core.errors import InputError, quoted
from gridarium.core.file_kinds import HEIC, kind_of
from gridarium.core.work import Work
from gridarium.maze.masks import colours, pixels
from gridarium.maze.masks.mask import LEAST_CONTRAST, Mask

Decoder = Callable[[bytes], Work[tuple[int, bytes]]]
"""Gives a picture file's columns, and its pixels as red, green, blue and alpha."""

LONGEST_TEXT_SIDE = 1000  # In characters.
_MOST_OF_THE_EDGE = 0.9
# A shape that fills more of its bounding box than this is a card with round corners.
_MOST_OF_A_CARD = 0.94
_THICKEST_FRAME = 0.1  # A frame is at most this share of the picture.
_PATCHES_ACROSS = 24
_PALEST_INK = 0.75  # Ink is at most this share of the paper's brightness.
_BLANKS = " .0_-"
_NEGATIVE = bytes(range(255, -1, -1))
_AS_GREY = bytes.maketrans(b"\0\1", b"\xff\0")


def mask_in_file(content: bytes, decode: Decoder) -> Work[Mask]:
    try:
        columns, rgba = yield from decode(content)
    except InputError:
        if kind_of(content) == HEIC:
            message = "This is a HEIC picture, which cannot be read here. Save it as JPEG or PNG."
            raise InputError(message) from None
        if typed := _typed_mask(content):
            return typed
        raise
    if cut_out := _cut_out(pixels.rows_of(columns, alpha := rgba[3::4])):
        return Mask.from_grey(len(cut_out[0]), b"".join(cut_out))
    channels = [colours.on_white(rgba[channel::4], alpha) for channel in range(3)]
    planes = [pixels.rows_of(columns, plane) for plane in (colours.grey(channels), *channels)]
    yield None
    rows, *coloured = _unframed(planes)
    if figure := colours.figure(coloured, rows):
        return Mask.from_grey(len(rows[0]), figure.translate(_AS_GREY))
    if _is_light_on_dark(rows):
        rows = [row.translate(_NEGATIVE) for row in rows]
    yield None
    return Mask.from_grey(len(rows[0]), _drawn_on(rows) if _is_shaded(rows) else b"".join(rows))


def _cut_out(alpha: list[bytes]) -> list[bytes] | None:
    """The figure on a transparent ground, as dark on white.

    None if nothing is transparent, or if the opaque part is just a card with a margin.
    """
    shadow = [row.translate(_NEGATIVE) for row in alpha]
    if max(map(max, alpha)) - min(map(min, alpha)) < LEAST_CONTRAST:
        return None
    dark = _dark(shadow)
    covered = pixels.cropped(dark, *pixels.bounds(dark))
    share = sum(row.count(1) for row in covered) / len(covered) / len(covered[0])
    return None if share > _MOST_OF_A_CARD else _unframed([shadow])[0]


def _dark(rows: list[bytes]) -> list[bytes]:
    """Black wherever a picture is nearer to its darkest than to its lightest."""
    middle = (min(map(min, rows)) + max(map(max, rows))) / 2
    table = bytes(level < middle for level in range(256))
    return [row.translate(table) for row in rows]


def _dark_edge(dark: list[bytes]) -> float:
    """The share of the pixels round the edge that are black."""
    edge = pixels.border(dark)
    return edge.count(1) / len(edge)


def _is_light_on_dark(rows: list[bytes]) -> bool:
    """Whether a picture shows a light shape on a dark ground.

    The ground is what runs round the edge, and the shape is what differs from it most.
    """
    edge = pixels.border(rows)
    lighter, darker = max(map(max, rows)) - max(edge), min(edge) - min(map(min, rows))
    return lighter > darker + LEAST_CONTRAST or _dark_edge(_dark(rows)) >= _MOST_OF_THE_EDGE


def _unframed(planes: list[list[bytes]]) -> list[list[bytes]]:
    """Crop a picture's planes to the inside of its frame, if it has a frame with something in it.

    The frame is looked for in the first plane, which is the grey.
    """
    dark = _dark(planes[0])
    if not any(1 in row for row in dark):
        return planes
    outer = pixels.bounds(dark)
    dark = pixels.cropped(dark, *outer)

    def within(depth: int) -> tuple[slice, slice]:
        return slice(depth, len(dark) - depth), slice(depth, len(dark[0]) - depth)

    depths = range(int(_THICKEST_FRAME * min(len(dark), len(dark[0]))))
    thickness = next((n for n in depths if _dark_edge(pixels.cropped(dark, *within(n))) < 0.75), 0)
    inner = within(thickness + 2)  # The frame's inner edge may be blurred.
    inside = pixels.cropped(dark, *inner)
    if thickness and _dark_edge(inside) < 0.25 and any(1 in row for row in inside):
        return [pixels.cropped(pixels.cropped(rows, *outer), *inner) for rows in planes]
    return planes


def _is_shaded(rows: list[bytes]) -> bool:
    """Whether the ground runs through greys, as paper does in a photograph."""
    edge, darkest = pixels.border(rows), min(map(min, rows))
    greys = range(darkest + LEAST_CONTRAST, max(edge) - LEAST_CONTRAST)
    return sum(map(greys.__contains__, edge)) > len(edge) / 4


def _drawn_on(rows: list[bytes]) -> bytes:
    """All that a photograph's ink encloses. Ink is what is darker than the paper near it."""
    columns = len(rows[0])
    side = max(2, max(columns, len(rows)) // _PATCHES_ACROSS)
    ink = bytearray()
    for top in range(0, len(rows), side):
        near = bytes(map(max, zip(*rows[max(0, top - side) : top + 2 * side], strict=True)))
        papers = {
            left: _ink_on(max(near[max(0, left - side) : left + 2 * side]))
            for left in range(0, columns, side)
        }
        for row in rows[top : top + side]:
            ink += b"".join(row[left : left + side].translate(papers[left]) for left in papers)
    return pixels.without_specks(columns, pixels.filled(columns, bytes(ink))).translate(_AS_GREY)


@cache
def _ink_on(paper: int) -> bytes:
    return bytes(level < _PALEST_INK * paper for level in range(256))


def _typed_mask(content: bytes) -> Mask | None:
    """A shape typed in two kinds of character, or None if this is some other sort of file."""
    text = content.decode("utf-8-sig", "replace").upper()
    lines = [line.rstrip().expandtabs() for line in text.splitlines()]
    counts = Counter("".join(text.split()))
    marks = dict(counts.most_common(2))
    if sum(map(bool, lines)) < 2 or sum(marks.values()) < 0.8 * counts.total() or "\ufffd" in marks:
        return None
    if max(len(lines), *map(len, lines)) > LONGEST_TEXT_SIDE:
        raise InputError(f"A text mask has at most {LONGEST_TEXT_SIDE:,} rows and columns.")
    for number, line in enumerate(lines, 1):
        if strays := [mark for mark in line if mark not in marks and not mark.isspace()]:
            usual = " and ".join(map(quoted, marks))
            raise InputError(f"Line {number} of this mask has {quoted(strays[0])} among {usual}.")
    inks = [mark for mark in marks if mark not in _BLANKS]
    # In the best-known kind of text mask, X takes a cell away and a dot keeps it.
    ink = "." if set(marks) == {"X", "."} else min(inks or marks)
    return _typed_in(ink, [line for line in lines if line or len(marks) == 1])


def _typed_in(ink: str, lines: list[str]) -> Mask:
    """The shape is what is typed in `ink`, unless that runs all round something else."""
    columns = max(map(len, lines))
    rows = [bytes(mark == ink for mark in line.ljust(columns)) for line in lines]
    mask = Mask.from_pixels(rows)
    is_ground = 0 not in pixels.border(rows) and any(0 in row for row in rows)
    return mask.inverted() if is_ground else mask
