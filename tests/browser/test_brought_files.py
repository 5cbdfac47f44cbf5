"""Files as people bring them, in the page's own Python and canvas."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.tabular.saving import workbook

KEPT_READERS = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return kept.flatMap(({ url }) => url.match(/(?<=reader-)\\w+/) ?? []).sort();
}"""


def bring(visitor, picker, name, content):
    visitor[picker].set_input_files({"name": name, "mimeType": "", "buffer": content})


def class_list(visitor):
    visitor["print"].click()
    visitor["print-as"].get_by_text("Class list").click()


def test_a_reader_is_fetched_when_a_file_needs_it_and_kept(arrive, host):
    visitor = arrive(service_workers="allow").open("maze?level=age-4&seed=1")
    expect(visitor["offline"]).to_have_text("Ready offline")
    class_list(visitor)
    bring(visitor, "open-names", "a.csv", "Name\nZoë".encode())
    expect(visitor["names-read"]).to_have_text("1 name: Zoë")
    assert visitor.page.evaluate(KEPT_READERS) == []
    bring(visitor, "open-names", "a.csv", "姓名\n李娜".encode("gbk"))
    expect(visitor["names-read"]).to_have_text("1 name: 李娜")
    bring(visitor, "open-names", "a.xlsx", workbook({"3B": [["Name"], ["Ife"]]}))
    expect(visitor["names-read"]).to_have_text("1 name: Ife")
    assert visitor.page.evaluate(KEPT_READERS) == ["chardet", "openpyxl"]

    host.stop()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    class_list(visitor.reload())
    bring(visitor, "open-names", "a.csv", "Prénom\nLéa".encode("cp1252"))
    expect(visitor["names-read"]).to_have_text("1 name: Léa")


def test_a_pale_figure_with_dark_eyes_is_not_a_maze_of_its_eyes(visitor):
    picture = Image.new("RGB", (200, 100), "white")
    ImageDraw.Draw(picture).ellipse((10, 10, 190, 90), "#ffd94a")
    ImageDraw.Draw(picture).ellipse((140, 35, 160, 55), "black")
    picture.save(file := io.BytesIO(), "PNG")
    visitor.open("maze?seed=1")
    visitor.reveal("picture")
    bring(visitor, "picture", "chick.png", file.getvalue())
    visitor.page.wait_for_url(lambda url: "mask=18" in url)  # Its width in pixels, not the eye's.
