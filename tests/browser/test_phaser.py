"""A Tiled export plays unedited in a real game engine."""

import json
import shutil
from pathlib import Path

from tests.browser.host import Host

PHASER = Path(__file__).parents[2] / "node_modules/phaser/dist/phaser-arcade-physics.min.js"
LEVEL = {
    "tiles": ["#########", "#...#...#", "#...+...#", "#...#...#", "#########"],
    "start": [2, 1],
    "goal": [3, 7],
}


def test_a_body_stops_at_a_wall_and_walks_through_a_doorway(browser, command, tmp_path):
    (tmp_path / "level.json").write_text(json.dumps(LEVEL))
    made = command("dungeon", "--open", tmp_path / "level.json", "-o", tmp_path / "level.tmj")
    assert made.status == 0
    shutil.copy(PHASER, tmp_path / "phaser.js")
    shutil.copy(Path(__file__).with_name("phaser.html"), tmp_path / "index.html")
    host = Host(tmp_path)
    try:
        with browser.new_page() as page:
            page.goto(host.address)
            east, north, west = page.evaluate(
                "level.then(({ walk }) => [walk(1, 0), walk(0, -1), walk(-1, 0)])"
            )
    finally:
        host.stop()
    assert east == [2, 7]  # Through the door, as far as the outer wall.
    assert north == [1, 7]
    assert west == [1, 5]  # The wall beside the door is solid.
