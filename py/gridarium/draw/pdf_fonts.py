"""Text in a PDF, and the fonts that are embedded for it.

Every character gets one code, so that any reader can search and copy the text. Where shaping has
made one glyph of several letters, the others get a blank glyph. Where it has made several glyphs of
one letter, the others are drawn as outlines.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import pydyf

from gridarium.draw import shaping
from gridarium.draw.fonts import FONTS, WESTERN, font_file, is_western, printed
from gridarium.draw.outline import number
from gridarium.draw.scene import Path, Text
from gridarium.draw.text import text_width, widths

_SYMBOLIC, _NOT_SYMBOLIC = 4, 32  # A font descriptor's flags.
_MOST_IN_A_CMAP_BLOCK = 100


class _Code(NamedTuple):
    """One code of a font: its glyph, its letter, and its width in thousandths of an em."""

    glyph: int
    letter: str
    width: int


class EmbeddedFonts:
    def __init__(self, pdf: pydyf.PDF, title: str) -> None:
        self._pdf, self._title = pdf, title
        self._western: set[bool] = set()  # Which of regular and bold have been used.
        self._codes: dict[str, dict[_Code, int]] = defaultdict(dict)

    def write(self, text: Text) -> tuple[str, Path]:
        """The operators that show a text, and what has to be drawn beside them."""
        if is_western(text.text):
            self._western.add(text.bold)
            before = shaping.SHARE_BEFORE_ANCHOR[text.align]
            x = text.x - text_width(text.text, text.size, text.bold) * before
            letters = printed(text.text).encode("cp1252").hex()
            return _shown(text, x, _western_name(text.bold), letters), Path("")
        operators, outlines = [], []
        for font, members in groupby(shaping.placed(text, self._title), lambda each: each[1].font):
            run, codes = list(members), []
            for x, cluster in run:
                own, rest = self._coded(cluster)
                codes += own
                outlines.append(shaping.outline_of(rest, (x, text.baseline), text.size))
            left, first = run[0]
            stroke = number(shaping.THICKENING * text.size)
            operators.append(f"2 Tr 1 j {stroke} w" if first.thickened else "0 Tr")
            operators.append(_shown(text, left, font, "".join(f"{code:04x}" for code in codes)))
        return " ".join(operators), Path("".join(outlines), fill=text.fill)

    def embed(self) -> pydyf.Dictionary:
        """Add the fonts that were used to the file, and list them by name."""
        fonts = {_western_name(bold): self._western_font(bold) for bold in sorted(self._western)}
        fonts |= {name: self._shaped_font(name, [*codes]) for name, codes in self._codes.items()}
        return pydyf.Dictionary(fonts)

    def _coded(self, cluster: shaping.Cluster) -> tuple[list[int], shaping.Cluster]:
        """A code for each letter, and the glyphs that these leave out."""
        blank, known = shaping.blank_glyph(cluster.font), self._codes[cluster.font]
        unmoved = next((each for each in cluster.glyphs if each.right == each.up == 0), None)
        glyphs = [unmoved.id if unmoved else blank, *[blank] * (len(cluster.letters) - 1)]
        width = round(1000 * cluster.width / len(cluster.letters))
        codes = [
            known.setdefault(_Code(glyph, letter, width), len(known) + 1)
            for glyph, letter in zip(glyphs, cluster.letters, strict=True)
        ]
        rest = tuple(each for each in cluster.glyphs if each is not unmoved)
        return codes, cluster._replace(glyphs=rest)

    def _western_font(self, bold: bool) -> bytes:
        """Embed the font for Western letters, whose file is small enough to need no subsetting."""
        name = _western_name(bold)
        descriptor = self._descriptor("Arimo-Bold" if bold else "Arimo", font_file(name))
        descriptor["Flags"] = _NOT_SYMBOLIC
        letters = {letter.encode("cp1252"): letter for letter in WESTERN}
        advances = {code[0]: widths(bold)[ord(letter)] for code, letter in letters.items()}
        return self._font(
            "TrueType",
            BaseFont=descriptor["FontName"],
            FontDescriptor=descriptor.reference,
            Encoding="/WinAnsiEncoding",
            FirstChar=32,
            LastChar=255,
            Widths=pydyf.Array(advances.get(code, 0) for code in range(32, 256)),
            ToUnicode=self._stream("\n".join(_to_unicode(letters, 1)).encode()),
        )

    def _shaped_font(self, name: str, codes: list[_Code]) -> bytes:
        key, _, weight = name.partition("-")
        family = FONTS[key].family.replace(" ", "") + ("-Bold" if weight else "")
        glyphs = [0, *(code.glyph for code in codes)]
        letters = {index.to_bytes(2): code.letter for index, code in enumerate(codes, 1)}
        descriptor = self._descriptor(family, shaping.subset(name, glyphs))
        descendant = self._font(
            "CIDFontType2",
            BaseFont=descriptor["FontName"],
            FontDescriptor=descriptor.reference,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            CIDToGIDMap=self._stream(b"".join(glyph.to_bytes(2) for glyph in glyphs)),
            W=pydyf.Array([1, pydyf.Array(code.width for code in codes)]),
        )
        return self._font(
            "Type0",
            BaseFont=descriptor["FontName"],
            Encoding="/Identity-H",
            DescendantFonts=pydyf.Array([descendant]),
            ToUnicode=self._stream("\n".join(_to_unicode(letters, 2)).encode()),
        )

    def _descriptor(self, family: str, file: bytes) -> pydyf.Dictionary:
        """Embed a font's file with its descriptor.

        The descriptor's figures serve only to select text, so one set does for every font.
        """
        # Six capitals before the name mark a subset, and tell it from other subsets.
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(file).digest()[:6])
        descriptor = pydyf.Dictionary(
            {"Type": "/FontDescriptor", "FontName": f"/{tag}+{family}", "Flags": _SYMBOLIC}
            | {"FontBBox": "[-1000 -600 2800 1400]", "ItalicAngle": 0, "StemV": 80}
            | {"Ascent": 905, "Descent": -212, "CapHeight": 716}
            | {"FontFile2": self._stream(file, Length1=len(file))}
        )
        self._pdf.add_object(descriptor)
        return descriptor

    def _font(self, kind: str, **entries: Any) -> bytes:
        font = pydyf.Dictionary({"Type": "/Font", "Subtype": f"/{kind}", **entries})
        self._pdf.add_object(font)
        return bytes(font.reference)

    def _stream(self, content: bytes, **entries: Any) -> bytes:
        stream = pydyf.Stream([content], entries, compress=True)
        self._pdf.add_object(stream)
        return bytes(stream.reference)


def _western_name(bold: bool) -> str:
    return "western-bold" if bold else "western"


def _shown(text: Text, x: float, font: str, codes: str) -> str:
    place = " ".join(map(number, (text.size, 0, 0, -text.size, x, text.baseline)))
    return f"BT /{font} 1 Tf {place} Tm <{codes}> Tj ET"


def _to_unicode(letters: dict[bytes, str], code_length: int) -> Iterator[str]:
    """The lines of the table that tells a reader which letter each code is."""
    yield "/CIDInit /ProcSet findresource begin 12 dict begin begincmap"
    yield "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def"
    yield "/CMapName /Adobe-Identity-UCS def /CMapType 2 def"
    yield f"1 begincodespacerange <{'00' * code_length}> <{'ff' * code_length}> endcodespacerange"
    rows = [f"<{code.hex()}> <{it.encode('utf-16-be').hex()}>" for code, it in letters.items()]
    for first in range(0, len(rows), _MOST_IN_A_CMAP_BLOCK):
        block = rows[first : first + _MOST_IN_A_CMAP_BLOCK]
        yield from (f"{len(block)} beginbfchar", *block, "endbfchar")
    yield "endcmap CMapName currentdict /CMap defineresource pop end end"
