"""The dungeon's page in Chromium: from a key or a click until the new picture is on the canvas."""

from itertools import pairwise
from statistics import median, quantiles
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from gridarium.core.search import shortest_path
from gridarium.core.snapshot import Snapshot
from gridarium.dungeon import make_adventure, read_settings
from gridarium.dungeon.play.game import new_game
from gridarium.dungeon.play.revealing import revealed
from gridarium.dungeon.play.saving import game_to_values
from gridarium.dungeon.play.tokens import from_the_key
from gridarium.dungeon.play.walking import placed
from gridarium.pictures.dungeon.styles import STYLES

STEPS = 24
STOCKED = "dungeon?method=compact&rooms=16&party-level=3&seed=1"
LARGE = "dungeon?method=rooms-and-mazes&rows=200&columns=200&party-level=3&seed=1"
ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}
# Reading a pixel back makes the canvas finish drawing.
TIMER = """async ([keys, withWindow]) => {
  const canvases = [document.getElementById("board")];
  if (withWindow) canvases.push(open("", "gridarium-players").document.getElementById("map"));
  const painted = (canvas) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(canvas.getContext("2d").getImageData(0, 0, 1, 1));
    });
    observer.observe(canvas, { attributeFilter: ["data-view"] });
  });
  const times = [];
  for (const key of keys) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const [done, started] = [Promise.all(canvases.map(painted)), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await done;
    times.push(performance.now() - started);
  }
  return times;
}"""
# Drags the map a little in each frame, and counts the pictures that reach the canvas.
PANNER = """async (seconds) => {
  const canvas = document.getElementById("board");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  canvas.setPointerCapture = () => {};
  const send = (type, along) => canvas.dispatchEvent(new PointerEvent(type, {
    clientX: left + width / 2 + 300 * Math.sin(along), clientY: top + height / 2,
    pointerId: 1, pointerType: "mouse", isPrimary: true, buttons: 1, bubbles: true,
  }));
  let pictures = 0;
  const observer = new MutationObserver(() => pictures++);
  observer.observe(canvas, { attributeFilter: ["data-view"] });
  send("pointerdown", 0);
  const started = performance.now();
  while (performance.now() - started < 1000 * seconds) {
    await new Promise(requestAnimationFrame);
    send("pointermove", (performance.now() - started) / 500);
  }
  observer.disconnect();
  send("pointerup", 0);
  return pictures / seconds;
}"""
HEADINGS = ["Median, ms", "9 in 10 within, ms", "Slowest, ms"]


def run(bench):
    with bench.visit(STOCKED) as visitor:
        making_and_editing(bench, visitor)
        playing(bench, visitor)
        fighting(bench, visitor)


def timed(visitor, keys, *, with_window=False):
    times = visitor.page.evaluate(TIMER, [keys, with_window])
    return [
        f"{each:.0f}"
        for each in (median(times), quantiles(times, n=10, method="inclusive")[-1], max(times))
    ]


def making_and_editing(bench, visitor):
    visitor["room-count"].wait_for()
    rates = [panning(visitor)]
    rows = [["New", *timed(visitor, ["n"] * 10)]]
    visitor.open(STOCKED + "&mode=edit&room=16")
    visitor["room-rows"].wait_for()
    rows.append(["Move a room by one square", *timed(visitor, there_and_back(visitor) * 8)])
    rows.append(["Undo that", *timed(visitor, ["z"] * 10)])
    visitor.open(LARGE + "&mode=edit&room=20")
    expect(visitor["own-name"]).to_have_accessible_name("Room 20")
    rows.append(["Move a room, on a 200x200 map", *timed(visitor, there_and_back(visitor) * 10)])
    visitor["done"].click()
    rates.append(panning(visitor))
    bench.table("Making and editing a stocked dungeon of 16 rooms", ["Action", *HEADINGS], rows)
    rows = zip(STYLES.values(), *rates, strict=True)
    bench.table("Panning, in pictures a second", ["Style", "16 rooms", "200x200"], rows)


def there_and_back(visitor):
    """Two keys that move the selected room into free rock, and back."""
    for way, key in ARROWS.items():
        visitor.page.keyboard.press(key)
        visitor.page.wait_for_timeout(500)
        if not visitor["problem"].is_visible():
            return [ARROWS[-way[0], -way[1]], key]
    raise AssertionError("The room cannot move.")


def under_way(method, *, alone):
    """A link to a game on a 200x200 map with its upper half seen, and the keys that walk on."""
    texts = {"method": method, "rows": "200", "columns": "200", "locks": "0", "seed": "1"}
    adventure = make_adventure(read_settings(texts))
    dungeon, secret = adventure.top, set(adventure.top.secret_doors())
    reached = dungeon.reach(secret)
    start = min(reached, key=lambda cell: abs(cell[0] - 95) + abs(cell[1] - 100))
    path = shortest_path(
        start, max(reached), lambda it: [c for c in dungeon.ways[it] if c in reached]
    )
    upper = [cell for cell in reached if cell[0] < 100]
    game = placed(
        adventure, revealed(adventure, new_game(adventure, alone=alone), 0, upper), 0, start
    )
    keys = [ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]
    return "dungeon?" + Snapshot(texts, {"games": [game_to_values(game)]}).query(), keys


def playing(bench, visitor):
    rows, window = [], None
    for method in "rooms-and-mazes", "caves":
        link, keys = under_way(method, alone=True)
        visitor.open(link)
        visitor["walked"].wait_for()
        rows.append([method, "Alone", *timed(visitor, keys[:STEPS])])
        visitor.open(under_way(method, alone=False)[0])
        if window is None:
            with visitor.page.expect_popup() as opened:
                visitor["players"].click()
            window = opened.value
        visitor["players"].wait_for()
        expect(window.get_by_test_id("waiting")).to_be_hidden()
        half = STEPS // 2
        rows.append(
            [method, "Both windows, whole map", *timed(visitor, keys[:half], with_window=True)]
        )
        for _ in range(4):
            visitor.reveal("zoom-in").click()
        visitor.page.wait_for_timeout(500)
        onward = keys[half : half + STEPS]
        rows.append([method, "Both windows, zoomed in", *timed(visitor, onward, with_window=True)])
        visitor["fit"].click()
    bench.table("A step on a 200x200 map", ["Method", "Played", *HEADINGS], rows)


def fighting(bench, visitor):
    rows = []
    for name, link in ("16 rooms", STOCKED), ("200x200", LARGE):
        texts = dict(parse_qsl(link.partition("?")[2]))
        adventure = make_adventure(read_settings(texts))
        ways = adventure.top.ways
        token = next(it for it in from_the_key(adventure.top, 0) if len(ways[it.cell]) == 4)
        game = placed(adventure, new_game(adventure, alone=False), 0, ways[token.cell][0])
        visitor.open("dungeon?" + Snapshot(texts, {"games": [game_to_values(game)]}).query())
        visitor["split"].wait_for()
        while not visitor["token-name"].filter(has_text=token.name).count():
            visitor.page.keyboard.press("c")
            visitor.page.wait_for_timeout(150)
        rows.append([name, *timed(visitor, ["ArrowLeft", "ArrowRight"] * 10)])
    bench.table("Moving a creature's token", ["Map", *HEADINGS], rows)


def panning(visitor):
    """The pictures a second in each style, zoomed in on the map that is open."""
    for _ in range(4):
        visitor.page.keyboard.press("+")
    rates = []
    for name in STYLES.values():
        visitor.reveal("style").get_by_label(name, exact=True).check()
        visitor.page.wait_for_timeout(600)
        rates.append(f"{visitor.page.evaluate(PANNER, 1.5):.0f}")
    visitor["fit"].click()
    return rates
