"""Names the kind of a file that is not text, so that a refusal can say what was given."""

import re

from gridarium.core.errors import InputError

WORKBOOK = "an Excel workbook"
HEIC = "a HEIC picture"

_SIGNATURES = {
    "a PDF": rb"%PDF-",
    "a PNG picture": rb"\x89PNG\r\n",
    "a JPEG picture": rb"\xff\xd8\xff",
    "a GIF picture": rb"GIF8[79]a",
    "a WebP picture": rb"RIFF....WEBP",
    HEIC: rb"....ftyp(hei[cmsx]|hev[cx]|m[is]f1.{4,20}hei[cx])",
    WORKBOOK: rb"PK\x03\x04.*xl/workbook\.xml",
    "an OpenDocument file": rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis",
    "a Word document": rb"PK\x03\x04.*word/document\.xml",
    "a Numbers or Pages document": rb"PK\x03\x04.*Index/Document\.iwa",
    "a Dungeon Scrawl map": rb"PK\x03\x04.{22}\x03\x00..map",
    "an old or locked Office document": rb"\xd0\xcf\x11\xe0",
    "a zip archive or an office document": rb"PK\x03\x04",
    "a gzip archive": rb"\x1f\x8b",
}


def kind_of(content: bytes) -> str:
    """The kind of file that begins with these bytes, such as "a PDF"; empty if it is unknown."""
    found = (kind for kind, start in _SIGNATURES.items() if re.match(start, content, re.DOTALL))
    return next(found, "")


def read_text(content: bytes, wanted: str, field: str = "") -> str:
    """A UTF-8 file's text. `wanted` is what it should be, such as "a Python file"."""
    if kind := kind_of(content):
        raise InputError(f"This is {kind}, not {wanted}.", field)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("This file is not UTF-8 text. Save it as UTF-8.", field) from None
