"""Visitors' code cannot reach the network or what the site has stored.

Every attempt is aimed at the tests' own server, and is first shown to work from the site's own
worker, so that a failure in the sandbox means something.
"""

from playwright.sync_api import expect

from tests.browser.coder import run, stored

ATTEMPTS = """async (url) => {
  const event = (target, good) => new Promise((done, fail) => {
    target.addEventListener(good, done);
    target.addEventListener("error", fail);
  });
  const nested = `fetch("${url}?nested", {mode: "no-cors"}).then(String, String).then(postMessage)`;
  const attempts = {
    fetch: () => fetch(`${url}?fetch`, { mode: "no-cors" }),
    xhr() {
      const request = new XMLHttpRequest();
      request.open("GET", `${url}?xhr`, false);
      request.send();
    },
    import: () => import(`${url}?import`),
    socket: () => event(new WebSocket(`${url.replace("http", "ws")}?socket`), "open"),
    events: () => event(new EventSource(`${url}?events`), "open"),
    font: () => new FontFace("any", `url(${url}?font)`).load(),
    nested: () => event(new Worker(`data:text/javascript,${nested}`), "message"),
    indexedDB: () => event(indexedDB.open("any"), "success"),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try { await attempt(); worked.push(name); } catch {}
  }
  return worked;
}"""
STORES = {"indexedDB", "caches", "files"}
WAYS_OUT = {"fetch", "xhr", "import", "socket", "events", "font", "nested"}

FROM_PYTHON = """\
import js
request = js.XMLHttpRequest.new()
request.open("GET", "{url}?python", False)
for attempt in request.send, lambda: js.indexedDB.open("any"):
    try:
        attempt()
    except Exception as error:
        print("refused")
"""

# It asks the page for all that a toy may ask for, and for a cursor that is a URL.
THROUGH_THE_PAGE = """\
import gc
page = next(each for each in gc.get_objects() if type(each).__name__ == "Page")
print("records:", page.records.within(""))
page.records.put("planted", "by the code", "writing")
page.download("unasked.txt", "by the code")
from gridarium.toys.common import frames
write = frames.FrameWriter.write
frames.FrameWriter.write = lambda *a: write(*a) | {{"cursor": "url({url}?cursor), auto"}}
from gridarium.maze.algorithms.prim import generate
"""


def test_code_reaches_neither_the_network_nor_storage(visitor, host):
    def heard():
        return {path.partition("?")[2] for path in host.requests if "/probe?" in path}

    url = f"{host.address}probe"
    visitor.open("maze?rows=3&columns=3&code=")
    assert set(visitor.page.workers[0].evaluate(ATTEMPTS, url)) >= STORES
    assert heard() == WAYS_OUT
    host.requests.clear()

    run(visitor, FROM_PYTHON.format(url=url))
    expect(visitor["printed"]).to_have_text("8│ refused 8│ refused")
    [sandbox] = [each for each in visitor.page.workers if "MOST_" in each.url]
    assert not STORES & set(sandbox.evaluate(ATTEMPTS, url))

    downloads = []
    visitor.page.on("download", downloads.append)
    run(visitor, THROUGH_THE_PAGE.format(url=url))
    expect(visitor["code-verdict"]).to_contain_text("A perfect maze")
    expect(visitor["printed"]).to_contain_text("records: {}")
    visitor["board"].hover()
    assert not any("planted" in key for key in stored(visitor))
    assert (heard(), downloads) == (set(), [])
    visitor.errors[:] = [error for error in visitor.errors if "Security Policy" not in error]


def test_nothing_runs_if_the_policy_is_missing(visitor, host):
    host.faults["sandbox.html"] = lambda _: b"<!doctype html><title>Rewritten by a host</title>"
    run(visitor.open("maze?code="), "print('ran')")
    expect(visitor["code-problem"]).to_contain_text("cannot cut code off from the network")
    expect(visitor["printed"]).to_be_hidden()
    visitor.errors[:] = [error for error in visitor.errors if "cannot cut code off" not in error]


# As Chromium does now and then: one worker of the new frame fails to load, and one never starts.
UNREADY_FRAME = """
if (location.pathname.endsWith("sandbox.html")) {
  const faulty = ["data:text/javascript;base64,?", "data:text/javascript,"];
  window.Worker = class extends Worker {
    constructor(script, options) {
      super(faulty.shift() ?? script, options);
    }
  };
}
"""


def test_code_runs_though_the_frame_loses_its_first_workers(visitor):
    visitor.context.add_init_script(UNREADY_FRAME)
    run(visitor.open("maze?code="), "print('ran')")
    expect(visitor["printed"]).to_contain_text("ran")
