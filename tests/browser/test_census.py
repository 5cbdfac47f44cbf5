from playwright.sync_api import expect

from gridarium.life.analysis.search import search_soups


def test_the_page_finds_what_the_command_does_and_an_embed_has_only_play(visitor):
    visitor.open("life?pattern=r-pentomino&generations=0")
    code = "from gridarium.life import search_soups; str(search_soups(150, 1).objects)"
    assert visitor.python(code) == str(search_soups(150, 1).objects)
    visitor.reveal("census").click()
    expect(visitor["object-xs4_33"]).to_contain_text("8 × Block")

    visitor.open("life?pattern=glider&generations=0&embed=board")
    expect(visitor.page.locator("button:visible")).to_have_text(["Play"])
    visitor["play"].click()
    expect(visitor["generation"]).not_to_have_attribute("data-value", "0")
