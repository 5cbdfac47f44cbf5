"""Opens a dungeon from any file that holds one, and refuses other kinds of file by name."""

import re

from gridarium.core.errors import InputError
from gridarium.core.file_kinds import WORKBOOK, kind_of, read_text
from gridarium.dungeon.formats.document import adventure_in
from gridarium.dungeon.formats.donjon import is_donjon, read_donjon
from gridarium.dungeon.formats.donjon_json import read_donjon_json
from gridarium.dungeon.formats.one_page import read_one_page
from gridarium.dungeon.formats.record import LARGEST_FILE, Record, parsed
from gridarium.dungeon.model import Adventure

WHAT_OPENS = "Gridarium opens its own JSON, One Page Dungeon’s JSON and donjon’s JSON and TSV."

_HEAD = 200_000  # How far into a file its sign is looked for.
_TEMPLATES = "a set of room templates"
_FLOW = "a flow, which --flow builds"
_TABLES = "a game master’s tables"
_SIGNS = {
    "a board saved from the page, which opens there": r"\Agridarium:\w+\?",
    "a Universal VTT file": r'"pixels_per_grid"\s*:',
    "a Tiled map or tileset": r'\btilewidth("\s*:|=")',
    "a Dungeondraft map": r'"creation_build"\s*:',
    "a Foundry VTT scene": r'"tokenVision"\s*:',
    "a GeoJSON map": r'"FeatureCollection"',
    "a web page": r"(?i)<html[\s>]|<!doctype html",
    "an SVG picture": r"<svg[\s>]",
    _FLOW: r"\A(?:[ \t]*(?:#.*)?\r?\n)*+[ \t]*"
    r"\w(?:[\w *-]|\[[^]\n]{0,200}\]|\([^)\n]{0,200}\)){0,200}[>~→]",
    _TABLES: r'(?i)(?<![^\r\n])"?table"? *[,;\t] *"?name\b'
    r'|(?<![^\r\n])[|" ]*(\d?d\d+|d%|roll)[" ]*[,;\t| ]|\|[ :]*--|"results"\s*:\s*\[',
    _TEMPLATES: r"(?i)(?<![^\r\n])[ \t]*(start|end|room|corner|straight)[ \t]*[:\r\n]",
    "a map drawn in text": r"\A\s*#[#.+<>]{4,}[\r\n]",
}


def open_dungeon(content: bytes) -> Adventure:
    """The floors in Gridarium's JSON, or the one in One Page Dungeon's JSON or donjon's files."""
    if kind := kind_of(content) or (len(content) > LARGEST_FILE and _named(content)):
        raise _refusal(kind)
    text = read_text(content, "a dungeon")
    if text.lstrip().startswith(("{", "[")):
        top = Record(parsed(text), "the dungeon")
        if "tiles" not in top and "rects" in top:
            return Adventure((read_one_page(top),))
        if "cell_bit" in top:
            return Adventure((read_donjon_json(top),))
        if "start" in top or (("tiles" in top or "floors" in top) and not _named(content)):
            return adventure_in(top)
        raise _refusal(_named(content) or "JSON of another kind")
    if not (kind := _named(content)) and is_donjon(text):
        return Adventure((read_donjon(text),))
    raise _refusal(kind or ("not JSON or a TSV map" if text.strip() else "an empty file"))


def holds_templates(content: bytes) -> bool:
    """Whether a file is meant as room templates, rightly written or not."""
    return not kind_of(content) and _named(content) == _TEMPLATES


def holds_flow(content: bytes) -> bool:
    """Whether a file is meant as a flow, rightly written or not."""
    return not kind_of(content) and _named(content) == _FLOW


def holds_tables(name: str, content: bytes) -> bool:
    """Whether a file is meant as a game master's tables. donjon's map may be CSV too."""
    if kind := kind_of(content):
        return kind == WORKBOOK
    if name.lower().endswith((".csv", ".md")):
        return not is_donjon(_head(content))
    return _named(content) == _TABLES


def _head(content: bytes) -> str:
    return content[:_HEAD].decode("utf-8-sig", "replace")


def _named(content: bytes) -> str:
    head = _head(content)
    return next((kind for kind, sign in _SIGNS.items() if re.search(sign, head)), "")


def _refusal(kind: str) -> InputError:
    return InputError(f"This is {kind}. {WHAT_OPENS}")
