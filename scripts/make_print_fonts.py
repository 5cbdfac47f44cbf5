"""Cuts the fonts in py/gridarium/fonts from their originals, and tabulates their widths.

    python scripts/make_print_fonts.py FOLDER

FOLDER holds the originals, at any depth. They come from these packages:

    npm's @expo-google-fonts/arimo, noto-sans-jp, noto-sans-kr and noto-sans-sc   0.4.3
    npm's @expo-google-fonts/noto-emoji                                           0.4.7
    Debian's fonts-noto-core, for the rest                                        20201225

To add a script, add a line to `FONTS` in draw/fonts.py and the font's copyright to fonts/OFL.txt,
and run this again. The fonts take over 8 MB and git keeps every version, so commit only those that
had to change.
"""

import json
import math
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import uharfbuzz as hb

from gridarium.draw.fonts import FONTS, WESTERN, WITH_BOLD
from gridarium.draw.shaping import outline_of, shaped
from gridarium.draw.text import MEASURED
from gridarium.pictures.maze.lettering import OUTLINES_EM, OUTLINES_FILE
from gridarium.publish.bytecode import zipped

FOLDER = Path(__file__).parents[1] / "py" / "gridarium" / "fonts"
FOR_SHAPING = " \u200c\u200d\u25cc\ufe0f"  # Joiners, and the circle that a lone mark sits on.
LICENCE_NAMES = {13, 14}  # Entries of a font's name table.
COARSENESS = 25  # Widths that need not be exact are rounded up to this, and then compress well.


def original(folder: Path, family: str, weight: str) -> hb.Face:
    name = re.compile(rf"{family.replace(' ', '')}(-|_\d+){weight}")
    path = min(path for path in folder.rglob("*.ttf") if name.fullmatch(path.stem))
    return hb.Face(path.read_bytes())


def letters_for(name: str, face: hb.Face) -> list[str]:
    if name == "western":
        return [*WESTERN]
    letters = filter(FONTS[name].may_have, map(chr, face.unicodes))
    if name == "japanese":  # Its rarer characters are left to the Chinese font, which has them.
        letters = filter(lambda it: it.encode("cp932", "ignore") or not is_common_han(it), letters)
    return [*letters, *FOR_SHAPING]


def is_common_han(letter: str) -> bool:
    return "\u4e00" <= letter <= "\u9fff"


def cut(face: hb.Face, letters: Iterable[str], *, shaped: bool) -> hb.Face:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, letters)))
    wanted.name_id_set.update(LICENCE_NAMES)
    wanted.flags = hb.SubsetFlags.NO_HINTING
    unused = [b"vhea", b"vmtx", b"BASE", b"STAT"] + ([] if shaped else [b"GSUB", b"GPOS", b"GDEF"])
    wanted.drop_table_tag_set.update(set(map(int.from_bytes, unused)))
    return hb.Face(hb.subset(face, wanted).blob.data)


def width_of(letter: str, fonts: list[hb.Font]) -> int:
    font = next((font for font in fonts if font.get_nominal_glyph(ord(letter))), None)
    if font is None:
        return 0 if unicodedata.category(letter) == "Cf" else 1000
    advance = font.get_glyph_h_advance(font.get_nominal_glyph(ord(letter)))
    width: float = 1000 * advance / font.face.upem
    return round(width) if letter in WESTERN else COARSENESS * math.ceil(width / COARSENESS)


def main(folder: Path) -> None:
    faces = {}
    for name, font in {"western": FONTS["latin"], **FONTS}.items():
        weights = {name: "Regular"} | ({f"{name}-bold": "Bold"} if name in WITH_BOLD else {})
        for file, weight in weights.items():
            face = original(folder, font.family, weight)
            joins = name not in ("western", "chinese", "korean", "japanese")
            faces[file] = cut(face, letters_for(name, face), shaped=joins)
            (FOLDER / f"{file}.zip").write_bytes(zipped({f"{file}.ttf": faces[file].blob.data}))
    table = {}
    for weight in ("regular", "bold"):
        fonts = [hb.Font(faces.get(f"{name}-{weight}", faces[name])) for name in FONTS]
        table[weight] = [width_of(chr(code), fonts) for code in range(MEASURED)]
    (FOLDER / "widths.json").write_text(json.dumps(table, separators=(",", ":")) + "\n")
    trace_western_letters()


def trace_western_letters() -> None:
    """Write the outlines that masks are spelt with, from the font that has just been cut."""
    letters = {letter: shaped(letter, bold=True)[0] for letter in WESTERN}
    table = {
        letter: re.sub(
            r"-?[\d.]+", lambda it: str(round(float(it[0]))), outline_of(glyph, (0, 0), OUTLINES_EM)
        )
        for letter, glyph in letters.items()
    }
    (FOLDER / OUTLINES_FILE).write_text(json.dumps(table, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
