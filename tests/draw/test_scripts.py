"""Text in any script: measured, put in order, shaped, embedded and read back."""

import io
import random
import re
import subprocess

import pytest
from bidi import get_display
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops
from pypdf import PdfReader

from gridarium import InputError
from gridarium.draw import bidi
from gridarium.draw.fonts import WESTERN, font_file
from gridarium.draw.pdf import to_pdf
from gridarium.draw.scene import Box, Scene, Text
from gridarium.draw.shaping import outlined, shaped
from gridarium.draw.text import text_width, wrapped
from tests.oracles import program

LINES = [
    "Crème brûlée (€5)",
    "Zażółć gęślą jaźń",
    "Mê cung của Nguyễn",
    "Λαβύρινθος → έξοδος",
    "Лабиринт Юры",
    "小明的迷宫",
    "さくらの迷路、𠮷田",
    "민준의 미로",
    "מבוך של נועה",
    "متاهة ليلى والسلام",
    "भूलभुलैया किरण",
    "গোলকধাঁধা",
    "เขาวงกต",
    "Արամ ნინო ሰላም",
    "★✓ 🐭 and cheese",
]


def page(*shapes):
    return Scene(Box(0, 0, 300, 30 * len(shapes) + 20), shapes)


def lines(texts, bold=False):
    return [Text(it, 150, 25 + 30 * row, 16, bold=bold) for row, it in enumerate(texts)]


def poppler(tool, document, *arguments):
    return subprocess.check_output([program(tool), *arguments], input=document)


@pytest.mark.parametrize("bold", [False, True])
def test_two_readers_get_every_script_back(bold):
    document = to_pdf([page(text) for line in LINES for text in lines([line], bold)])
    assert [each.extract_text() for each in PdfReader(io.BytesIO(document)).pages] == LINES
    copied = re.sub("[\u202a-\u202c]", "", poppler("pdftotext", document, "-", "-").decode())
    assert [each.strip() for each in copied.split("\f")[:-1]] == LINES


def test_every_font_is_embedded_as_a_small_subset():
    document = to_pdf([page(*lines(LINES))])
    fonts = poppler("pdffonts", document, "-").decode().splitlines()[2:]
    assert len(fonts) > 10
    assert all(row.split()[-5:-2] == ["yes"] * 3 for row in fonts)
    assert len(document) < 60_000


def test_the_embedded_fonts_draw_what_was_shaped():
    texts = lines(LINES[1:])
    embedded, drawn = (
        Image.open(io.BytesIO(poppler("pdftoppm", to_pdf([page(*shapes)]), "-r", "288", "-gray")))
        for shapes in (texts, [*map(outlined, texts)])
    )
    ink = sum(embedded.histogram()[:128])
    assert sum(ImageChops.difference(embedded, drawn).histogram()[240:]) < 0.01 * ink


def test_arabic_letters_join_and_run_from_the_right():
    font = TTFont(io.BytesIO(font_file("arabic")))
    # Unicode gives the final, medial and initial forms of this letter code points of their own.
    forms = [font.getGlyphID(font.getBestCmap()[code]) for code in (0xFE90, 0xFE92, 0xFE91)]
    assert [cluster.glyphs[0].id for cluster in shaped("ببب", False)] == forms


def test_kana_choose_the_japanese_forms_of_shared_characters():
    assert [shaped(text, False)[0].font for text in ("直す", "直")] == ["japanese", "chinese"]
    document = to_pdf([page(*lines(["直"]))], title="めいろ")
    assert b"NotoSansJP" in poppler("pdffonts", document, "-")


def test_mixed_directions_are_ordered_as_another_implementation_orders_them():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices("abאבعم12٣ -+,.:%()[]!", k=chance.randint(1, 14)))
        ours = "".join(text[index] for index in bidi.left_to_right(bidi.levels(text)))
        mirrors = str.maketrans(")]", "([")
        assert ours.translate(mirrors) == get_display(text).translate(mirrors), text


@pytest.mark.parametrize("bold", [False, True])
def test_measured_text_is_never_narrower_than_on_paper(bold):
    def on_paper(text):
        return sum(cluster.width for cluster in shaped(text, bold))

    letters = WESTERN.replace("\xad", "")
    assert text_width(letters, 1, bold) == pytest.approx(on_paper(letters), rel=0.001)
    for line in LINES:
        assert 0.999 * on_paper(line) <= text_width(line, 1, bold) < 1.7 * on_paper(line), line


@pytest.mark.parametrize(
    "text", ["See https://example.org/" + "long/" * 30, "「迷路」です。ねこが、にげた。" * 5]
)
def test_text_with_few_spaces_is_wrapped_too(text):
    broken = wrapped(text, 10, 95)
    assert "".join(broken).replace(" ", "") == text.replace(" ", "")
    assert all(text_width(line, 10) <= 95 for line in broken)
    assert not any(line[0] in "、。」" or line[-1] == "「" for line in broken)


@pytest.mark.parametrize(
    ("text", "named"), [("a𒀀", "U+12000, cuneiform sign a"), ("\0", "U+0000"), ("\ud800", "U+D800")]
)
def test_a_character_that_no_font_has_is_named(text, named):
    with pytest.raises(InputError, match=re.escape(named)):
        to_pdf([page(*lines([text]))])
