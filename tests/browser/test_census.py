import time

from playwright.sync_api import expect

from gridarium.cli.exporting import written
from gridarium.exports.life_census import HAUL_FORMATS
from gridarium.life.analysis.batches import search_soups

HAS_SEARCHED = "globalThis.pyodide?.runPython(`'numpy' in __import__('sys').modules`)"
# The page's NumPy lacks some modules, and its indices have 32 bits.
STUDIES = """
from gridarium.life import *

glider, block, ash = new_pattern("glider"), new_pattern("block"), new_pattern("3o$bo!").after(30)
fleet = glider.with_cells((x + 9 * n, y) for x, y in glider.points() for n in range(70))
studies = repr([
    search_soups(150, 1).objects,
    search_soups(9, 1, parse_rule("R2,C3,S4-7,B5-6,NN"), "D4_x1").objects,
    identify(new_pattern("3o$bo!")),
    take_census(fleet).counts,
    sorted(ash.replaced(new_pattern("blinker"), block).points()),
    sorted((glider | block.moved(30, 0)).after(-9).points()),
    [each.outcome for each in collide(glider, block)],
])
studies
"""


def test_the_page_finds_what_the_command_does_and_an_embed_has_only_play(visitor):
    visitor.open("life?pattern=r-pentomino&generations=0")
    exec(STUDIES, here := {})
    assert visitor.python(STUDIES) == here["studies"]
    visitor.reveal("census").click()
    expect(visitor["object-xs4_33"]).to_contain_text("8 × Block")

    visitor.open("life?pattern=glider&generations=0&embed=board")
    expect(visitor.page.locator("button:visible")).to_have_text(["Play"])
    visitor["play"].click()
    expect(visitor["generation"]).not_to_have_attribute("data-value", "0")


def test_the_pages_searchers_find_what_one_core_does(visitor):
    visitor.page.add_init_script(
        "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })"
    )
    visitor.open("life?pattern=blank").reveal("search-soups").click()
    deadline = time.monotonic() + 90
    while len(visitor.page.workers) < 3 or not visitor.page.workers[-1].evaluate(HAS_SEARCHED):
        assert time.monotonic() < deadline
        visitor.page.wait_for_timeout(200)
    before = visitor["search-tally"].inner_text()
    visitor.page.wait_for_timeout(1000)
    expect(visitor["search-tally"]).not_to_have_text(before)
    visitor["search-go"].click()
    expect(visitor["search-go"]).to_have_text("Resume")
    soups = int(visitor["search-tally"].inner_text().split()[0].replace(",", ""))
    haul = search_soups(soups, int(visitor["search-seed"].input_value()))
    assert visitor.download("search-csv")[1].decode() == written(HAUL_FORMATS["csv"], haul)
