"""A smoke test in Firefox: one visit, then all four toys with the server stopped."""

import json

from tests.browser.firefox import Firefox
from tests.oracles import program

COLOURS_ON_THE_BOARD = """new Set(new Uint32Array(
  board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size"""
TOP_LEFT_CELL = """JSON.stringify([board.getBoundingClientRect().x, board.getBoundingClientRect().y]
  .map((edge, axis) => edge + Number(board.dataset.view.split(",")[axis + 1])))"""


def hook(name):
    return f"document.querySelector('[data-testid={name}]')"


def test_the_four_toys_work_offline(host, tmp_path):
    with Firefox.launch(program("firefox-esr"), tmp_path) as firefox:
        firefox.go(host.address)
        firefox.wait_for(f"{hook('offline')}.textContent")
        host.stop()
        firefox.go("about:blank")

        for route, sign_of_life in {
            "life": f"{hook('generation')}.dataset.value > 5",
            "maze": f"{hook('play')}.textContent",
            "dungeon": f"{hook('method')}.value",
            "cat?seed=5": f"{hook('moves')}.textContent == '0'",
        }.items():
            firefox.go(f"{host.address}#/{route}")
            firefox.wait_for(f"document.documentElement.dataset.state == 'ready' && {sign_of_life}")
            firefox.wait_for(f"{COLOURS_ON_THE_BOARD} > 2")
            assert firefox.evaluate(f"{hook('problem')}.textContent") == ""

        firefox.click(*json.loads(firefox.evaluate(TOP_LEFT_CELL)))
        firefox.wait_for(f"{hook('moves')}.textContent == '1'")
