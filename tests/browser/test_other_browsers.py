"""In Firefox and in WebKit: each toy, and each part of the page that leans on the browser."""

import json

import pytest

from gridarium.core.snapshot import Snapshot, pack
from gridarium.dungeon import adventure_to_json
from gridarium.life import search_soups
from gridarium.pictures.dungeon.symbols import middle_of
from tests.browser.driven import hook
from tests.browser.firefox import Firefox
from tests.browser.pupils import answer, link_of
from tests.browser.test_isolation import FROM_PYTHON
from tests.browser.webkit import WebKit
from tests.dungeon.test_tokens import LAIR

COLOURS_ON_THE_BOARD = """new Set(new Uint32Array(
  board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size"""
PIXEL_OF = """JSON.stringify([%s, %s].map((place, axis) => {
  const [scale, ...shift] = board.dataset.view.split(",").map(Number);
  return board.getBoundingClientRect()["xy"[axis]] + shift[axis] + scale * place;
}))"""
SEARCH_A_BATCH = """import(new URL("searchers.js", document.scripts[1].src))
  .then((searchers) => searchers.searchBatch(["B3/S23", 1, "C1", 0, 9]))
  .catch(String)
  .then((found) => { window.searched = JSON.stringify(found); })"""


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

        browser.click(*json.loads(browser.evaluate(PIXEL_OF % (0, 0))))
        browser.wait_for(f"{hook('moves')}.textContent == '1'")
        browser.press("share")
        browser.wait_for(f"{hook('link')} !== null")
        browser.press("link")
        browser.wait_for(f"{hook('notice')}.textContent == 'Link copied.'")
        opened(browser, f"{host.address}#/shelf", f"{hook('shelf-item')}.dataset.toy == 'cat'")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_scripts_searchers_the_stepper_a_class_and_tokens(kind, host, tmp_path):
    with kind.launch(tmp_path) as browser:
        opened(browser, f"{host.address}#/life?pattern=block&generations=0", hook("tab-study"))
        browser.press("tab-study")
        browser.wait_for(f"{hook('scripts')}.offsetParent")
        browser.press("scripts")
        browser.wait_for("editor.shadowRoot.textContent.includes('A stream of gliders')")
        browser.press("run-code")
        browser.wait_for(f"{hook('population')}.dataset.value == '64'")

        browser.evaluate(f"void {SEARCH_A_BATCH}")
        browser.wait_for("window.searched")
        haul = search_soups(9, 1)
        expected = {code: [count, haul.first_soups[code]] for code, count in haul.counts.items()}
        assert json.loads(browser.evaluate("searched")) == expected

        opened(browser, f"{host.address}#/learn?lesson=corridor", hook("step-code"))
        browser.press("step-code")
        browser.wait_for("editor.shadowRoot.querySelector('.line-step')")

        link = link_of("Ife", {"corridor": answer("corridor")})
        opened(browser, f"{host.address}#/learn?class", hook("class-links"))
        browser.evaluate(f"{hook('class-links')}.value = {json.dumps(link)}")
        browser.press("class-check")
        browser.wait_for(f"{hook('class-cell')}.dataset.result == 'passed'")

        stored = {"dungeon": pack(adventure_to_json(LAIR))}
        link = Snapshot({"seed": "1", "mode": "play"}, {"by-hand": True}, stored).query()
        opened(browser, f"{host.address}#/dungeon?{link}", hook("tool-read"))
        browser.press("tool-read")
        browser.wait_for(f"{hook('tool-read')}.ariaPressed == 'true' && !board.ariaBusy")
        browser.click(*json.loads(browser.evaluate(PIXEL_OF % middle_of((1, 9)))))
        browser.wait_for(f"{hook('token-name')}.textContent == 'Rat 1'")
