"""What the games need a browser for: sound, midnight, and fetching the cat's printing."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from gridarium.cat import hint, puzzle
from gridarium.pictures.cat.layout import centre

COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""
TOMORROW = """
from gridarium.toys.common import bookmark
import datetime
bookmark.date = type("Day", (), {"today": lambda: datetime.date.today() + datetime.timedelta(1)})
bookmark.today()
"""


def test_the_cat_sounds_rolls_over_and_prints_from_its_small_archive(visitor):
    visitor.page.add_init_script(COUNT_NOTES)
    visitor.open("cat?puzzle=1")
    assert visitor.python("import importlib.util; not importlib.util.find_spec('pydyf')")
    visitor.click_at(*centre(hint(puzzle(1).board).cell))
    expect(visitor["headline"]).to_contain_text("★★★")
    visitor.page.wait_for_function("() => window.notes === 5")

    visitor.reveal("print").click()
    visitor["last"].wait_for()
    visitor.enter("last", "8")
    expect(visitor["about-print"]).to_contain_text("Pages 1–2")
    _, document = visitor.download("pdf")
    assert "Puzzle 8" in PdfReader(io.BytesIO(document)).pages[1].extract_text()

    visitor.reveal("today").click()
    expect(visitor["headline"]).to_contain_text("The daily board")
    tomorrow = visitor.python(TOMORROW)
    visitor.page.evaluate("Date.prototype.getDate = () => 0")
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor["headline"]).to_contain_text(tomorrow)
