"""In Firefox and in WebKit: each toy, Copy link, the shelf, and the isolated Code panel."""

import json

import pytest

from gridarium.core.snapshot import pack
from tests.browser.driven import hook
from tests.browser.firefox import Firefox
from tests.browser.test_isolation import FROM_PYTHON
from tests.browser.webkit import WebKit

COLOURS_ON_THE_BOARD = """new Set(new Uint32Array(
  board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size"""
TOP_LEFT_CELL = """JSON.stringify([board.getBoundingClientRect().x, board.getBoundingClientRect().y]
  .map((edge, axis) => edge + Number(board.dataset.view.split(",")[axis + 1])))"""


def opened(browser, address, sign_of_life):
    browser.go(address)
    browser.wait_for(f"document.documentElement.dataset.state == 'ready' && {sign_of_life}")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_the_toys_and_the_code_panel(kind, host, tmp_path):
    with kind.launch(tmp_path) as browser:
        code = pack(FROM_PYTHON.format(url=f"{host.address}probe"))
        in_editor = "editor.shadowRoot.textContent.includes('import js')"
        opened(browser, f"{host.address}#/maze?rows=3&columns=3&code={code}", in_editor)
        browser.press("run-code")
        browser.wait_for("code.textContent.includes('must define the function')")
        assert browser.evaluate(f"{hook('printed')}.textContent").count("refused") == 2
        assert not any("/probe" in path for path in host.requests)

        browser.wait_for(f"{hook('offline')}.textContent")
        host.stop()
        browser.go("about:blank")
        for route, sign_of_life in {
            "life": f"{hook('generation')}.dataset.value > 5",
            "maze": f"{hook('headline')}.textContent",
            "dungeon": f"{hook('method')}.value",
            "cat?seed=5": f"{hook('moves')}.textContent == '0'",
        }.items():
            opened(browser, f"{host.address}#/{route}", sign_of_life)
            browser.wait_for(f"{COLOURS_ON_THE_BOARD} > 2")
            assert browser.evaluate(f"{hook('problem')}.textContent") == ""

        browser.click(*json.loads(browser.evaluate(TOP_LEFT_CELL)))
        browser.wait_for(f"{hook('moves')}.textContent == '1'")
        browser.press("share")
        browser.wait_for(f"{hook('link')} !== null")
        browser.press("link")
        browser.wait_for(f"{hook('notice')}.textContent == 'Link copied.'")
        opened(browser, f"{host.address}#/shelf", f"{hook('shelf-item')}.dataset.toy == 'cat'")
