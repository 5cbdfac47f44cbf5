"""Masks that may need the page's help: to fetch a font for letters, or to read a picture."""

from gridarium.core.work import Work, done
from gridarium.maze.masks.files import mask_in_file
from gridarium.maze.masks.mask import LONGEST_SIDE, Mask
from gridarium.pictures.maze.lettering import mask_of_letters
from gridarium.toys.common.fonts import with_fonts
from gridarium.toys.common.page import Page


def mask_of_text(page: Page, text: str) -> Work[Mask]:
    return with_fonts(page, lambda: done(mask_of_letters(text)))


def mask_of_file(page: Page, content: bytes) -> Work[Mask]:
    def decode(picture: bytes) -> Work[tuple[int, bytes]]:
        bitmap = yield from page.decode(picture, LONGEST_SIDE)
        return bitmap.columns, bitmap.data

    return mask_in_file(content, decode)
