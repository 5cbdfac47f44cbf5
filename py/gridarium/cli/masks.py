"""Masks for the command, whose pictures Pillow and resvg read. The page uses its canvas."""

import io
from functools import partial
from typing import TYPE_CHECKING

from gridarium.cli.files import read_input
from gridarium.core.errors import InputError, quoted
from gridarium.core.work import Work, done, finish
from gridarium.maze.masks.files import mask_in_file
from gridarium.maze.masks.mask import LONGEST_SIDE, Mask

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 80_000_000
_SIDE = 2 * LONGEST_SIDE  # Pictures are read larger than a mask, since they will be cropped.


def mask_in(file: str) -> Mask:
    return finish(mask_in_file(read_input(file), partial(_decode, quoted(file))))


def _decode(name: str, content: bytes) -> Work[tuple[int, bytes]]:
    from PIL import Image

    too_large = InputError(f"{name} is past the limit of {MOST_PIXELS:,} pixels.")
    try:
        picture = _opened(content)
        if picture.width * picture.height > MOST_PIXELS:
            raise too_large
        layer = _upright(picture)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        message = f"{name} is not a picture that can be read. Try PNG, JPEG, SVG or a text mask."
        raise InputError(message) from None
    return done((layer.width, layer.tobytes()))


def _opened(content: bytes) -> "Image":
    from PIL import Image, UnidentifiedImageError

    try:
        return Image.open(io.BytesIO(content))
    except UnidentifiedImageError:
        from resvg_py import svg_to_bytes

        svg = content.decode("utf-8-sig", "replace").strip()
        return Image.open(io.BytesIO(svg_to_bytes(svg, width=_SIDE, height=_SIDE, dpi=96)))


def _upright(picture: "Image") -> "Image":
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(picture)
    if upright.mode.startswith("I"):  # Sixteen bits a pixel, which Pillow would clip.
        upright = upright.convert("I").point(lambda level: level / 257)
    layer = upright.convert("RGBA")
    layer.thumbnail((_SIDE, _SIDE))
    return layer
