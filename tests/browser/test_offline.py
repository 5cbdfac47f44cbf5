"""After one visit the site works with its server stopped, and takes updates whole."""

import shutil
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from gridarium.publish import assemble
from gridarium.publish.manual import manual_files
from gridarium.publish.sources import ROOT
from tests.browser.shelf import play_cat


@pytest.fixture
def regular(arrive):
    """A visitor who has been here once."""
    visitor = arrive(service_workers="allow").open("cat")
    expect(visitor["offline"]).to_have_text("Ready offline")
    return visitor


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root = tmp_path_factory.mktemp("release")
    shutil.copytree(ROOT / "site", root / "site")
    with (root / "site/js/painter.js").open("a") as script:
        script.write("document.documentElement.dataset.release = 'next';")
    with patch.object(assemble, "ROOT", root):
        assemble.write_site(root / "dist")
    return root / "dist"


def test_the_manual_opens_is_searched_and_fits_a_phone_with_the_server_stopped(regular, host):
    host.stop()
    page = regular.page
    page.set_viewport_size({"width": 360, "height": 640})
    for folder in "manual", "manual/":
        page.goto(host.address + folder)
        assert page.url.endswith("/manual/")
        expect(page.locator("h1")).to_be_visible()
    page.get_by_role("searchbox").fill("klein bottle")
    expect(page.locator("#search li").first).to_contain_text("Klein bottle")
    page.keyboard.press("Enter")
    page.wait_for_url("**/life-*.html#*")
    for name in manual_files("app"):
        if name.endswith(".html"):
            page.goto(host.address + name)
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


def test_the_site_installs_and_every_toy_works_with_the_server_stopped(regular, host):
    host.stop()
    devtools = regular.context.new_cdp_session(regular.page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert {icon["sizes"] for icon in manifest["manifest"]["icons"]} == {"192x192", "512x512"}

    devtools.send("Network.clearBrowserCache")
    regular.reload()
    for toy in ("cat", "life", "maze", "dungeon"):
        name, content = regular.open(toy).download("save-board")
        assert (name, content.split(b"?")[0]) == (f"{toy}.gridarium", f"gridarium:{toy}".encode())
    assert regular.open("life").download("save-png")[1].startswith(b"\x89PNG")
    assert regular.open("maze?rows=4&columns=4").download("png")[1].startswith(b"\x89PNG")
    regular["print"].click()
    assert regular.download("pdf")[1].startswith(b"%PDF")

    regular.open("learn")["lesson"].first.click()
    regular.wait()["run-code"].click()
    expect(regular["code-error"]).to_contain_text("should be floor")
    regular["all-lessons"].click()
    regular.page.locator("#learn").get_by_role("link", name="Manual").click()
    regular.page.get_by_role("link", name="hosting the site").click()
    expect(regular.page.locator("h1")).to_have_text("Host it")


def test_an_update_is_offered_and_keeps_what_is_not_its_own(regular, host, next_release):
    page = regular.page
    page.evaluate("caches.open('another site')")
    play_cat(regular, 1234)
    old_caches = set(page.evaluate("caches.keys()"))

    host.folder = next_release
    expect(regular.reload()["update"]).to_be_visible()
    assert page.get_attribute("html", "data-release") is None
    regular.open("dungeon?rows=17&columns=17&seed=1").reveal("edit-entry").click()
    regular["own-text"].fill("Typed just before the update.")
    with page.expect_event("load"):
        regular["update"].dispatch_event("click")  # The field keeps the focus.
    assert regular.wait().page.get_attribute("html", "data-release") == "next"
    expect(regular["update"]).to_be_hidden()
    expect(regular["own-text"]).to_have_value("Typed just before the update.")
    assert set(page.evaluate("caches.keys()")) & old_caches == {"another site"}

    page.goto("about:blank")
    expect(regular.open("cat")["seed"]).to_have_value("1234")


def test_a_half_deployed_update_leaves_the_old_version_in_charge(regular, host, next_release):
    host.folder, host.faults["painter.js"] = next_release, lambda content: content[:-5]
    outcome = regular.page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((changed) => { installing.onstatechange = changed; });
          return installing.state;
        }"""
    )
    assert outcome == "redundant"
    host.stop()
    assert regular.reload().page.get_attribute("html", "data-release") is None
