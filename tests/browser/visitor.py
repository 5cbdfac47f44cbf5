"""Uses the real page as a visitor would."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 90_000  # The one limit on any wait. Only a failing test should ever reach it.
WATCHING = Path(__file__).with_name("watching.js")
LISTEN = """node => {
  const heard = [];
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => heard.push(node.textContent)).observe(node, changes);
  return heard;
}"""
TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
UNCOVER = """async (node) => {
  const dialog = document.querySelector("dialog[open]");
  if (dialog && !dialog.contains(node)) return false;
  const tab = node.closest(".tab[hidden]");
  if (tab) document.querySelector(`[aria-controls=${tab.id}]`).click();
  while (tab?.hidden) await new Promise(requestAnimationFrame);
  node.closest("details")?.setAttribute("open", "");
  if (node.closest("#zoom")) node.parentElement.firstChild.focus();
  if (!node.checkVisibility()) document.getElementById("grip").click();
  return true;
}"""

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.page = context.new_page()
        self.page.add_init_script(path=WATCHING)
        context.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_console)

    @classmethod
    def arrive(cls, browser, address, **options):
        """A first visit. The options are those of Playwright's `new_context`."""
        usual = {"viewport": DESKTOP, "permissions": ["clipboard-read", "clipboard-write"]}
        return cls(browser.new_context(**usual | {"service_workers": "block"} | options), address)

    def _note_console(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def open(self, route, state="ready"):
        """Go to "cat", or "maze?rows=5", and wait for it."""
        self.page.goto(f"{self.address}#/{route}")
        toy = route.partition("?")[0] or "home"
        self.page.wait_for_selector(f"html[data-route={toy}]", state="attached")
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.wait(state)

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self, state="ready"):
        found = self.page.wait_for_function("() => watching.state()").json_value()
        assert found == state, self["boot-message"].text_content()
        return self

    def answered(self):
        """Wait until Python has answered all that the visitor has done, and the page shows it."""
        self.page.wait_for_function("() => watching.answered().then(() => true)")
        return self

    def listen(self, test_id):
        """A function that waits until an element has said some words, however briefly."""
        heard = self[test_id].evaluate_handle(LISTEN)
        has_said = "([heard, words]) => heard.some((text) => text.includes(words))"
        return lambda words: self.page.wait_for_function(has_said, arg=[heard, words])

    def reveal(self, test_id):
        """A control, out of whichever tab, More or page of Share holds it, or else out of Find."""
        control, page = self[test_id].last, self.page
        if not control.count():
            self.answered()  # The last action may be about to bring it.
        if control.count() and control.evaluate(UNCOVER):
            control.wait_for()
            return control
        if self["share-dialog"].count():
            page.keyboard.press("Escape")
            self["share-dialog"].wait_for(state="detached")
            return self.reveal(test_id)
        if page.locator("dialog[open]").count():
            return control
        self["find"].click()
        self["find-text"].fill(test_id)
        found = self[f"found-{test_id}"]
        if not found.text_content().partition("…")[1]:
            return found
        found.click()  # It is a field, and Find goes to it.
        return control

    def enter(self, test_id, text):
        field = self.reveal(test_id)
        field.fill(text)
        field.press("Enter")

    def download(self, test_id):
        """Press a button, and return the name and bytes of the file that it saves."""
        with self.page.expect_download() as saved:
            self.reveal(test_id).click()
        return saved.value.suggested_filename, saved.value.path().read_bytes()

    def clipboard(self):
        """What this page has just copied, once it has."""
        self.page.wait_for_function("() => watching.hasCopied()")
        return self.page.evaluate("navigator.clipboard.readText()")

    def pixel_of(self, x, y):
        """Where a point of the scene is in the window."""
        return self._pixels_of([(x, y)])[0]

    def _pixels_of(self, points):
        # After two frames, a board that has been resized says that it is busy.
        self.page.evaluate(TWO_FRAMES)
        expect(self["board"]).not_to_have_attribute("aria-busy", "true")
        scale, left, top = map(float, self["board"].get_attribute("data-view").split(","))
        box = self["board"].bounding_box()
        return [(box["x"] + left + x * scale, box["y"] + top + y * scale) for x, y in points]

    def click_at(self, x, y):
        self.page.mouse.click(*self.pixel_of(x, y))

    def drag(self, first, *others):
        self.page.mouse.move(*self.pixel_of(*first))
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(*self.pixel_of(*point))
        self.page.mouse.up()

    def screenshot(self, **options):
        """The window, once it shows the answer to all that the visitor has done."""
        self.answered()._pixels_of([])
        return Image.open(io.BytesIO(self.page.screenshot(scale="css", **options))).convert("RGB")

    def colours_at(self, *points):
        """What is on screen at points of the scene, each as "#rrggbb"."""
        shot = self.screenshot()
        pixels = [(int(x), int(y)) for x, y in self._pixels_of(points)]
        return ["#" + bytes(shot.getpixel(pixel)).hex() for pixel in pixels]

    def python(self, code):
        """Run Python in the page's own worker. Its last expression must be text or a number."""
        return self.page.workers[-1].evaluate("code => pyodide.runPython(code)", code)
