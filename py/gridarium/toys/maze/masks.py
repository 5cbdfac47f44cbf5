"""Masks made with the page's canvas, from letters or from a picture file."""

from gridarium.core.work import Work
from gridarium.maze.masks.files import mask_in_file
from gridarium.maze.masks.mask import LONGEST_SIDE, Mask
from gridarium.pictures.maze.lettering import lettering
from gridarium.toys.common.fonts import with_fonts
from gridarium.toys.common.page import Page


def mask_of_text(page: Page, text: str) -> Work[Mask]:
    bitmap = yield from with_fonts(page, lambda: page.rasterise(*lettering(text)))
    return Mask.from_grey(bitmap.columns, bitmap.data, letters=True)


def mask_of_file(page: Page, content: bytes) -> Work[Mask]:
    def decode(picture: bytes) -> Work[tuple[int, bytes]]:
        bitmap = yield from page.decode(picture, LONGEST_SIDE)
        return bitmap.columns, bitmap.data

    return mask_in_file(content, decode)
