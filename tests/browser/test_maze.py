import io
import re
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from pypdf import PdfReader

from gridarium.cli.masks import mask_in
from gridarium.core.settings import specs
from gridarium.core.snapshot import read_query
from gridarium.draw.palette import LIGHT
from gridarium.maze import Mask, MazeSettings, as_blocks, as_lines, make_maze
from tests.browser.visitor import PHONE
from tests.maze.checks import HEARTS, likeness

LINE_WIDTHS = """async (node) => {
  await document.fonts.load(`10px ${getComputedStyle(node).fontFamily}`);
  const [text, range] = [node.firstChild, new Range()];
  let start = 0;
  return text.data.split("\\n").slice(0, -1).map((line) => {
    range.setStart(text, start);
    range.setEnd(text, start + line.length);
    start += line.length + 1;
    return range.getBoundingClientRect().width / parseFloat(node.style.fontSize);
  });
}"""
PAUSE_ONCE_BEGUN = """() => {
  const hook = (name) => document.querySelector(`[data-testid=${name}]`);
  return hook("steps").dataset.value > 0 && !hook("play").click();
}"""


def linked_maze(visitor):
    texts = read_query(visitor.page.url.partition("?")[2]).settings
    return make_maze(MazeSettings.parse({n: texts[n] for n in texts if n in specs(MazeSettings)}))


def test_the_classic_maze_grows_as_a_drawing_and_as_aligned_text(visitor):
    maze = make_maze(MazeSettings(seed=7))
    visitor.open("maze?seed=7")
    # The page itself presses Pause, since the maze might finish before a slow test could.
    visitor.page.wait_for_function(PAUSE_ONCE_BEGUN)
    expect(visitor["headline"]).to_contain_text("Paused")
    assert int(visitor["steps"].text_content()) < maze.steps
    visitor["finish"].click()
    expect(visitor["steps"]).to_have_text(str(maze.steps))
    visitor["classic"].click()
    expect(visitor["text-lines"]).to_be_visible()
    visitor.reveal("text-style").get_by_label("Both").click()
    expect(visitor["text-blocks"]).to_be_visible()
    assert visitor["text-lines"].text_content() == as_lines(maze)
    for full_width in (False, True):
        visitor["full-width"].set_checked(full_width)
        visitor["copy-blocks"].click()
        assert visitor.clipboard() == as_blocks(maze, full_width=full_width)
        for name, squares in [("text-lines", 91), ("text-blocks", 181)]:
            widths = visitor[name].evaluate(LINE_WIDTHS)
            assert max(widths) - min(widths) < 0.1
            # Chromium rounds a font's size down to a 64th of a pixel.
            assert widths[0] == pytest.approx(1.2 * squares, rel=0.01)


def test_a_maze_is_drawn_walked_and_printed_for_a_class(arrive):
    visitor = arrive(reduced_motion="reduce").open("maze?rows=5&columns=6&seed=2")
    maze = make_maze(MazeSettings(rows=5, columns=6, seed=2))
    grid, way = maze.grid, maze.solution()
    pairs = [(cell, other) for cell in grid.cells for other in grid.neighbours[cell]]
    drawn = visitor.colours_at(*(grid.side_middle(a, grid.sides[a].index(b)) for a, b in pairs))
    assert drawn == [LIGHT["card" if maze.linked(*pair) else "ink"] for pair in pairs]

    visitor.drag(*map(grid.centre, way[:-1]))
    expect(visitor["moves"]).to_have_text(str(len(way) - 2))
    assert visitor.colours_at(grid.centre(way[3])) == [LIGHT["cool"]]
    visitor.page.keyboard.press("ArrowRight" if way[-1] == way[-2] + 1 else "ArrowUp")
    expect(visitor["headline"]).to_contain_text("You got out")
    expect(visitor.reload()["headline"]).to_contain_text("You got out")

    assert Image.open(io.BytesIO(visitor.download("png")[1])).width > 500
    visitor["print"].click()
    visitor["who"].get_by_label("Age 8").click()
    pages = PdfReader(io.BytesIO(visitor.download("pdf")[1])).pages
    assert (len(pages), "Maze 30 · Age 8" in pages[29].extract_text()) == (35, True)


def test_masks_and_a_drawn_answer_on_a_phone_are_in_the_link(arrive):
    visitor = arrive(viewport=PHONE, has_touch=True, reduced_motion="reduce").open("maze?seed=1")
    visitor.enter("text", "Hi")
    visitor.page.wait_for_url("**mask=**")
    named = linked_maze(visitor)
    expect(visitor["steps"]).to_have_attribute("data-value", str(named.steps))

    picture, file = Image.new("RGBA", (90, 30)), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((30, 0, 59, 29), "navy")
    picture.save(file, "PNG")
    for content, done in [(b"text", "not a picture"), (file.getvalue(), None)]:
        visitor["picture"].set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": content}
        )
        if done:
            expect(visitor.page.get_by_text(done)).to_be_visible()
    visitor.page.wait_for_url("**mask=30x30**")
    disc = linked_maze(visitor).grid
    assert 0.72 < len(disc.cells) / disc.size < 0.84

    visitor.reveal("sketch").click()
    expect(visitor["drawn"]).to_have_text("0")
    visitor.drag((0.5, 20.5), (10.5, 20.5), (10.5, 0.5))
    visitor["grow"].click()
    visitor.page.wait_for_url("**route=20,0:R10U20**")
    visitor["solve"].click()
    expect(visitor["headline"]).to_contain_text("found the way")
    assert visitor.colours_at((10.5, 10.5)) == [LIGHT["accent"]]


def test_a_large_maze_shows_progress_and_stops(visitor):
    visitor.open("maze?algorithm=aldous-broder&rows=500&columns=500&seed=1")
    expect(visitor["progress"]).to_be_visible()
    visitor["stop"].click()
    expect(visitor["headline"]).to_contain_text("Paused")
    points = [(x, y) for x in range(5, 500, 10) for y in range(5, 500, 10)]
    colours = visitor.colours_at(*points)
    assert 0 < colours.count(LIGHT["wash"]) < len(points)


def test_a_phone_reads_hearts_and_plays_a_stage(arrive):
    visitor = arrive(viewport=PHONE, has_touch=True, reduced_motion="reduce")
    visitor.open("maze?level=age-4&seed=1")
    # These three depend on what the browser's decoder does.
    for path in (each for each in HEARTS if re.search("svg|txt|transparent", each.name)):
        visitor["picture"].set_input_files(path)
        visitor.page.wait_for_url("**mask=**")
        mask = Mask.from_code(linked_maze(visitor).settings.mask)
        assert likeness(mask, mask_in(str(HEARTS[0]))) > 0.88, path.name
        visitor.reveal("no-mask").click()
        visitor.page.wait_for_url(lambda url: "mask=" not in url)

    visitor.reveal("game").tap()
    visitor.page.wait_for_url("**stage=1**")
    expect(visitor["board"]).to_be_in_viewport(ratio=1)
    maze = linked_maze(visitor)
    for step in pairwise(maze.solution()):
        visitor.page.keyboard.press("8624"[maze.side_towards(*step)])
    expect(visitor["headline"]).to_contain_text("par! A new best!")
    expect(visitor["leave"]).to_be_in_viewport(ratio=1)
    visitor["next"].tap()
    expect(visitor["headline"]).to_contain_text("Stage 2")
