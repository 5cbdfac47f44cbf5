"""Tells a coloured figure from the plain ground that it stands on."""

from collections import Counter
from collections.abc import Sequence
from operator import add

from gridarium.maze.masks import pixels

Plane = list[bytes]
"""One channel of a picture, row by row."""

# How much a figure may differ from its ground. The smallest difference is tried first.
_PALEST = 8, 14, 24, 40
_NOISE = 7
_WIDEST_CHEQUER = 64  # Saved pictures often have a grey chequer where they were transparent.
_SHARE_OF_A_PATCH = 0.03
_SHARE_OF_BLUR = 0.06
_LUMA = 0.299, 0.587, 0.114


def on_white(channel: bytes, alpha: bytes) -> bytes:
    if min(alpha) == 255:
        return channel
    return bytes(
        255 - (255 - level) * cover // 255 for level, cover in zip(channel, alpha, strict=True)
    )


def grey(channels: Sequence[bytes]) -> bytes:
    red, green, blue = (
        channel.translate(bytes(round(share * level) for level in range(256)))
        for channel, share in zip(channels, _LUMA, strict=True)
    )
    return bytes(map(add, map(add, red, green), blue))


def figure(channels: Sequence[Plane], greys: Plane) -> bytes | None:
    """1 for all that is not ground. None if the ground is not plain, or if grey would do as well.

    In clip art the darkest parts are often just the eyes, so darkness says little about the shape.
    """
    if (contrast := _contrast(channels)) is None:
        return None
    columns, most = len(greys[0]), max(contrast)

    def between(low: float, high: float = 256) -> bytes:
        return contrast.translate(bytes(low <= level < high for level in range(256)))

    def is_an_edge(level: int) -> bool:
        """Whether the contrast ends sharply at `level`, as a figure's does.

        A shadow, uneven light or a JPEG's noise fades into the ground.
        """
        return between(level / 2, level).count(1) < _SHARE_OF_BLUR * between(level).count(1)

    if not (palest := next(filter(is_an_edge, _PALEST), 0)):
        return None
    unlike = between(palest)
    least = _SHARE_OF_A_PATCH * unlike.count(1)
    if _solid(columns, between(palest, most / 2)) > least or _is_painted(channels, columns, unlike):
        # What the figure encloses, such as the whites of its eyes, is part of it.
        return pixels.without_specks(columns, pixels.filled(columns, unlike))
    strong, levels = between(most / 2), b"".join(greys)
    middle = (min(levels) + max(levels)) / 2
    dark = levels.translate(bytes(level < middle for level in range(256))).count(1)
    in_grey = any(abs(area - strong.count(1)) < least for area in (dark, len(levels) - dark))
    return None if in_grey and max(levels) - min(levels) > most / 2 else strong


def _is_painted(channels: Sequence[Plane], columns: int, unlike: bytes) -> bool:
    """Whether the figure has patches of several colours, and is not just one ink."""
    coarse = (b"".join(plane).translate(bytes(n // 86 for n in range(256))) for plane in channels)
    code = sum(3**place * int.from_bytes(each) for place, each in enumerate(coarse))
    shades = (code + 27 * int.from_bytes(unlike)).to_bytes(len(unlike))
    least = _SHARE_OF_A_PATCH * unlike.count(1)
    common = (shade for shade in range(27, 54) if shades.count(shade) > least)
    patches = (shades.translate(bytes(n == shade for n in range(256))) for shade in common)
    return sum(_solid(columns, patch) > least for patch in patches) > 1


def _contrast(channels: Sequence[Plane]) -> bytes | None:
    """How far each pixel is from the colour round the edge, in the channel where that is most."""
    edge = list(zip(*map(pixels.border, channels), strict=True))
    (usual, _), *others = Counter(edge).most_common(2)
    grounds = [usual] + [
        colour
        for colour, count in others
        if count > len(edge) / 4 and _apart(colour, usual) <= _WIDEST_CHEQUER
    ]
    plain = sum(any(_apart(it, ground) < _NOISE for ground in grounds) for it in edge)
    if plain < (0.4 if min(usual) > 240 else 0.75) * len(edge):  # White is the likeliest ground.
        return None
    differences = (
        b"".join(plane).translate(bytes(max(0, min(ends) - n, n - max(ends)) for n in range(256)))
        for plane, ends in zip(channels, zip(*grounds, strict=True), strict=True)
    )
    return bytes(map(max, *differences))


def _apart(colour: Sequence[int], other: Sequence[int]) -> int:
    return max(abs(ours - theirs) for ours, theirs in zip(colour, other, strict=True))


def _solid(columns: int, black: bytes) -> int:
    """The black pixels that have black two pixels away on all sides, as no thin fringe does."""
    bits = inside = int.from_bytes(black)
    for step in 1, 2, columns, 2 * columns:
        inside &= bits << 8 * step & bits >> 8 * step
    return inside.bit_count()
