"""Takes the pictures in docs/pictures from a fresh build of the site.

    python -m scripts.take_screenshots [NAME ...]

Run it at the top of the repository. With no names it takes them all. It needs Chromium, and
Playwright from the test group.
"""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from gridarium import cat, dungeon, maze
from gridarium.pictures.cat.layout import centre
from gridarium.pictures.dungeon.symbols import middle_of
from gridarium.publish.assemble import write_site
from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import Visitor

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
WINDOW = {"width": 1200, "height": 750}
SETTLING_MS = 2000  # For a preview to be drawn, and the board to come to rest.
PUPILS = ("Mira", "Theo", "Anouk")
FLOW = """start > fight*2 > hall >gold> boss
hall > well(pool) > guard[gold]
fight1 > shop(safe, round)
fight2 ~ vault"""


def address(toy: str, settings: dict[str, str]) -> str:
    return f"{toy}?" + "&".join(f"{name}={value}" for name, value in settings.items())


def play(visitor: Visitor) -> None:
    game = cat.new_game(cat.CatSettings(seed=3)).played_out(lambda board: cat.hint(board).cell)
    visitor.open("cat?seed=3")
    for count, cell in enumerate(game.moves[:4], 1):
        visitor.click_at(*centre(cell))
        expect(visitor["moves"]).to_have_text(str(count))


def walk_a_maze(visitor: Visitor) -> None:
    settings = {
        "algorithm": "growing-tree",
        "shape": "hex",
        "rows": "10",
        "columns": "11",
        "seed": "132837",
        "entrance": "top-right",
        "exit": "bottom-left",
        "pictures": "rabbit",
    }
    made = maze.make_maze(maze.MazeSettings.parse(settings))
    way = made.solution()
    visitor.open(address("maze", {"stage": "12"} | settings))
    visitor.drag(*map(made.grid.centre, way[: len(way) * 3 // 5]))


def open_printing(visitor: Visitor, kind: str) -> None:
    visitor.open("maze?rows=16&columns=20&seed=7&grown=true")
    visitor.reveal("print").click()
    visitor["print-as"].get_by_text(kind).click()


def class_set(visitor: Visitor) -> None:
    open_printing(visitor, "Class")
    visitor["who"].get_by_text("Age 8").click()
    visitor["names"].fill("\n".join(PUPILS))
    expect(visitor["about-print"]).to_contain_text("Page")


def book(visitor: Visitor) -> None:
    open_printing(visitor, "Book")
    visitor["title"].fill("Lost Again")
    visitor["author"].fill("Mira Holt")
    visitor["author"].blur()
    expect(visitor["about-print"]).to_contain_text("Page")


def tonight(visitor: Visitor) -> None:
    settings = {"method": "flow", "seed": "98453", "party-level": "5"}
    room = dungeon.make_dungeon(dungeon.read_settings(settings)).rooms[6]
    visitor.open(address("dungeon", settings))
    visitor["entry-text"].wait_for()
    visitor.click_at(*middle_of(room.rect.middle))
    visitor["close-entry"].wait_for()


def game_level(visitor: Visitor) -> None:
    visitor.open("dungeon?seed=7")
    visitor["method"].select_option("own-flow")
    visitor["flow"].fill(FLOW)
    expect(visitor["room-count"]).to_have_attribute("data-value", "9")


def study(visitor: Visitor) -> None:
    visitor.open("life?pattern=twin-bees-shuttle")
    visitor.reveal("identify").click()
    visitor["identity-facts"].wait_for()


def script(visitor: Visitor) -> None:
    visitor.open("life?pattern=glider")
    visitor.reveal("scripts").click()
    visitor["code-file"].select_option(label="glider_text.py")
    expect(visitor["editor"]).to_contain_text("HELLO")
    visitor["run-code"].click()
    expect(visitor["population"]).not_to_have_text("5")


SCENES: dict[str, Callable[[Visitor], object]] = {
    "play": play,
    "maze": walk_a_maze,
    "class-set": class_set,
    "book": book,
    "tonight": tonight,
    "game-level": game_level,
    "study": study,
    "script": script,
    "teach": lambda visitor: visitor.open("learn"),
    "host": lambda visitor: visitor.open(""),
}


def photograph(browser: Browser, site: str, name: str) -> Image.Image:
    """A scene as a first visit shows it, with no pointer, focus ring or passing notice."""
    visitor = Visitor.arrive(browser, site, viewport=WINDOW, reduced_motion="reduce")
    with visitor.context:
        SCENES[name](visitor)
        visitor.page.mouse.move(0, 0)
        visitor.page.evaluate("document.activeElement.blur()")
        visitor.page.wait_for_timeout(SETTLING_MS)
        visitor["notice"].evaluate_all("all => all.forEach(node => node.remove())")
        return Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")


def save(picture: Image.Image, path: Path) -> None:
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB", flush=True)


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        sys.exit(f"There is no picture called {unknown[0]}. Choose from {', '.join(SCENES)}.")
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site = Path(temporary) / "site"
        write_site(site)
        browser, host = chromium.launch(playwright, "--disable-lcd-text"), Host(site)
        try:
            for name in names or SCENES:
                save(photograph(browser, host.address, name), FOLDER / f"{name}.png")
        finally:
            host.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
