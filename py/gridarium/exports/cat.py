"""The files that the cat's puzzles can be written as. The page fetches their writer on demand."""

from typing import TYPE_CHECKING, NamedTuple

from gridarium.core.work import Work
from gridarium.exports.table import Format, MakePng

if TYPE_CHECKING:
    from gridarium.pictures.cat.printed import CatSheets


class CatExport(NamedTuple):
    sheets: "CatSheets"
    cover: bool = False


def _pdf(export: CatExport, _png: MakePng) -> Work[bytes]:
    return export.sheets.cover_pdf() if export.cover else export.sheets.pdf()


def _with_cover(export: CatExport) -> dict[str, CatExport]:
    if not export.sheets.options.for_press:
        return {"": export}
    return {"-interior": export, "-cover": export._replace(cover=True)}


FORMATS: dict[str, Format[CatExport]] = {
    "pdf": Format("PDF", "The puzzles as sheets or a book", "pdf", _pdf, split=_with_cover)
}
