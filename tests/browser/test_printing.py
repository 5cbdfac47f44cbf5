"""Fonts come from the site only when a PDF needs them, and then work offline."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

KEPT_FONTS = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.flatMap(({ url }) => url.match(/(?<=font-)\\w+/) ?? []).sort();
}"""


def printed(visitor, title):
    visitor["print"].click()
    visitor.enter("title", title)
    return PdfReader(io.BytesIO(visitor.download("pdf")[1])).pages[0].extract_text()


def test_a_font_is_fetched_when_first_needed_and_kept(arrive, host):
    visitor = arrive(service_workers="allow").open("maze?rows=4&columns=4&seed=1")
    expect(visitor["offline"]).to_have_text("Ready offline")
    assert "Café" in printed(visitor, "Café")
    assert visitor.page.evaluate(KEPT_FONTS) == []
    assert "さくらの迷路" in printed(visitor, "さくらの迷路")
    assert visitor.page.evaluate(KEPT_FONTS) == ["japanese", "latin", "latin", "shaper"]

    host.stop()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    assert "ねこの冒険" in printed(visitor.reload(), "ねこの冒険")
    visitor["print"].click()
    visitor.enter("title", "미로")
    visitor["pdf"].click()
    expect(visitor["print-dialog"]).to_contain_text("a font that is downloaded on first use")
    # The message goes at the first key, which must not take the focus from the field.
    visitor["title"].clear()
    visitor["title"].press_sequentially("Maze", delay=150)
    expect(visitor["title"]).to_have_value("Maze")
