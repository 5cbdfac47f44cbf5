"""Whatever goes wrong while the page starts, it says so, and Retry works."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from gridarium import __version__
from gridarium.core.snapshot import pack
from tests.browser.shelf import play_cat

CORE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]
PACKAGE = ["libraries.zst", f"gridarium-{__version__}-py3-none-any.whl"]
FOR_TOY = {
    "cat": [*CORE, "gridarium-cat.zst"],
    "maze": [*CORE, *PACKAGE, "gridarium-maze.zst"],
    "dungeon": [*CORE, *PACKAGE, "gridarium-dungeon.zst"],
    "life": [*CORE, *PACKAGE, "gridarium-life.zst", "numpy.zst"],
}
RUNTIME_FILES = {name: toy for toy, names in reversed(FOR_TOY.items()) for name in names}
FAULTS = {
    "answered 404": lambda content: None,
    "cut short": lambda content: content[: len(content) // 2],
    "damaged": lambda content: content[:-9] + bytes(9),
}


def test_the_list_above_is_complete(site):
    names = {path.name for path in site.glob("runtime/*/*")}
    assert {name for name in names if not name.startswith(("font-", "reader-"))} == set(
        RUNTIME_FILES
    )


def test_all_that_is_stored_for_offline_use_is_within_its_budget(site):
    """Fonts and the readers of tables are fetched only when they are needed."""
    files = (it for it in site.rglob("*") if not it.name.startswith(("font-", "reader-")))
    assert sum(len(gzip.compress(it.read_bytes(), 6)) for it in files if it.is_file()) < 14e6


@pytest.mark.parametrize(
    ("toy", "budget"), [("cat", 7e6), ("maze", 7e6), ("dungeon", 7e6), ("life", 8.5e6)]
)
def test_a_first_visit_is_within_its_budget(visitor, host, site, toy, budget):
    """It counts all that is asked for until the toy is ready, gzipped as a host would send it."""
    visitor.page.add_init_script(
        """addEventListener("gridarium-ready", () => {
          window.fetched ??= performance.getEntriesByType("resource").map((it) => it.name);
        })"""
    )
    urls = {it for it in visitor.open(toy).page.evaluate("fetched") if it.startswith(host.address)}
    paths = [site / "index.html", *(site / url.removeprefix(host.address) for url in urls)]
    assert {path.name for path in paths if "runtime" in path.parts} == set(FOR_TOY[toy])
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) < budget


@pytest.mark.parametrize("name", RUNTIME_FILES)
def test_a_bad_runtime_file_is_named_and_retry_works(visitor, host, name):
    for number, (cause, fault) in enumerate(FAULTS.items()):
        host.faults[name] = fault
        if number:
            visitor["retry"].click()
        else:
            visitor.open(RUNTIME_FILES[name], state="failed")
        expect(visitor["boot-message"]).to_contain_text(cause)
        expect(visitor["boot-message"]).to_contain_text(name)
    host.faults.clear()
    visitor["retry"].click()
    expect(visitor.wait()["board"]).to_be_visible()


def test_a_download_that_stalls_is_given_up(visitor, host):
    visitor.page.clock.install()
    visitor.page.route("**/*.wasm", lambda route: None)
    with visitor.page.expect_request("**/*.wasm"):
        visitor.page.goto(f"{host.address}#/cat")
    expect(visitor.page.locator("#poster")).to_contain_text("Surround the Cat")
    visitor.page.clock.fast_forward(21_000)
    expect(visitor.wait("failed")["boot-message"]).to_contain_text("the connection failed")


@pytest.mark.parametrize("name", ["worker.js", "runtime.js", "painter.js"])
def test_a_missing_script_is_reported_and_retry_works(visitor, host, name):
    host.faults[name] = FAULTS["answered 404"]
    visitor.page.goto(f"{host.address}#/cat")
    visitor.wait("failed")
    host.faults.clear()
    visitor["retry"].click()
    expect(visitor["board"]).to_be_visible()


def test_without_its_first_script_the_page_says_so(visitor, host):
    host.faults["start.js"] = FAULTS["answered 404"]
    visitor.page.goto(f"{host.address}#/cat")
    host.faults.clear()
    visitor["unstarted"].get_by_text("Retry").click()
    expect(visitor["unstarted"]).to_have_count(0)


def test_a_page_opened_as_a_file_explains_itself(visitor, site):
    visitor.page.goto((site / "index.html").as_uri())
    expect(visitor.wait("failed")["boot-message"]).to_contain_text("gridarium serve")


def test_an_old_browser_is_told_so(visitor, host):
    visitor.page.add_init_script("delete WebAssembly.Tag")
    visitor.page.goto(host.address)
    expect(visitor.wait("failed")["boot-message"]).to_contain_text("too old")


def test_the_home_page_is_drawn_without_python(visitor, host):
    visitor.page.route("**/runtime/**", lambda route: None)
    visitor.page.goto(host.address)
    visitor.page.wait_for_function(
        "() => [...document.querySelectorAll('#cards img')].filter(i => i.naturalWidth).length == 4"
    )
    assert visitor.page.get_attribute("html", "data-state") == "loading"


def test_the_cat_plays_before_the_rest_arrives_and_one_python_serves_every_toy(visitor):
    held = []
    visitor.page.route(re.compile(r"(?<!-cat)\.(zst|whl)$"), lambda route: held.append(route))
    with visitor.page.expect_request("**/numpy.zst"):
        visitor.open("cat?seed=5").click_at(0, 0)
    expect(visitor["moves"]).to_have_text("1")
    visitor.python("first = 'this one'")
    for route in held:
        route.continue_()
    for toy in ("life", "maze", "dungeon", "", "cat"):
        visitor.open(toy)
    assert visitor.python("first") == "this one"
    expect(visitor["moves"]).to_have_text("1")


def test_progress_only_rises_and_nothing_is_asked_of_another_origin(visitor, host):
    visitor.page.add_init_script(
        """window.seen = [];
        new MutationObserver((changes) => seen.push(...changes.map(change => change.oldValue)))
          .observe(document, {subtree: true, attributeFilter: ["value"], attributeOldValue: true})
        """
    )
    # On loopback Python would be there before the progress bar.
    slow = {"offline": False, "latency": 0, "downloadThroughput": 4e6, "uploadThroughput": -1}
    network = visitor.context.new_cdp_session(visitor.page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    urls = []
    visitor.context.on("request", lambda request: urls.append(request.url))
    seen = [float(value) for value in visitor.open("cat").page.evaluate("seen") if value]
    assert seen == sorted(seen)
    assert len(set(seen)) > 5
    assert [url for url in urls if not url.startswith((host.address, "blob:", "data:"))] == []


def test_a_fault_while_a_frame_is_shown_loses_no_move_and_freezes_nothing(visitor):
    visitor.open("cat?barriers=0&difficulty=random&seed=1")
    visitor.page.evaluate("""() => {
        const drawing = CanvasRenderingContext2D.prototype, { fill } = drawing;
        drawing.fill = () => { drawing.fill = fill; throw new Error("A fault."); };
    }""")
    visitor.click_at(0, 0)
    expect(visitor["notice"]).to_contain_text("could not be shown")
    visitor.click_at(1, 0)
    expect(visitor.page.locator("main")).to_contain_text("You blocked row 1, column 2")
    assert visitor.errors.pop() == "A fault."


def test_a_link_nested_too_deep_is_refused_and_python_lives(visitor):
    visitor.open(f"cat?v=3&state={pack('[' * 10_000)}")
    expect(visitor.page.locator("body")).to_contain_text("limit of 64 levels")
    play_cat(visitor, 1)


def test_the_notices_hold_the_licence_of_all_that_is_in_pyodide(site):
    notices = (site / "NOTICES.txt").read_text("utf-8")
    holders = ["Python Software Foundation", "Emscripten authors", "Rich Felker", "Mark Adler"]
    assert [it for it in [*holders, "Mozilla Public License"] if it not in notices] == []
