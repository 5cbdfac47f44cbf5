"""Fingers, as the browser's own touch events, and the keyboard's focus."""

from playwright.sync_api import expect

from gridarium.pictures.cat.layout import centre
from tests.browser.coder import editor
from tests.browser.visitor import PHONE

FOCUSED = "document.activeElement.dataset.testid"


def touch(visitor, *moments):
    """Each moment is a list of where the fingers are, in the window's pixels."""
    devtools = visitor.context.new_cdp_session(visitor.page)
    phases = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for phase, fingers in zip(phases, [*moments, []], strict=True):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})


def test_swipes_double_taps_and_pinches(arrive):
    visitor = arrive(viewport=PHONE, has_touch=True, is_mobile=True)
    visitor.open("cat?difficulty=easy&seed=1")
    touch(visitor, *([visitor.pixel_of(*centre((0, column)))] for column in range(5)))
    visitor["hint"].tap()
    box = visitor["show"].bounding_box()
    expect(visitor["moves"]).to_have_text("0")
    # The page's clock is held, so that the two taps are close however slow this machine is.
    visitor.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1e9})")
    touch(visitor, [middle := (box["x"] + 20, box["y"] + 20)])
    visitor["pause"].wait_for()
    touch(visitor, [middle])
    expect(visitor["moves"]).to_have_text("2")
    assert (
        min(visitor.page.locator(".brand").bounding_box()[side] for side in ("width", "height"))
        >= 44
    )

    scale = visitor.open("maze?rows=9&columns=9&grown=true")["board"].get_attribute("data-view")
    touch(visitor, *([(195 - apart, 300), (195 + apart, 300)] for apart in (30, 45, 60)))
    expect(visitor["board"]).not_to_have_attribute("data-view", scale)

    visitor.open("maze?algorithm=aldous-broder&rows=500&columns=500&seed=1")
    expect(visitor["stop"]).to_be_in_viewport()


def test_the_focus_is_never_lost_hidden_or_trapped(arrive):
    visitor = arrive(viewport={"width": 1280, "height": 600}).open("cat?difficulty=easy&seed=1")
    page = visitor.page
    visitor["verdict"].press("Enter")
    visitor["show"].wait_for()
    assert page.evaluate(FOCUSED) == "new"

    visitor.reveal("cat").get_by_label("Sly").click()
    visitor["verdict"].wait_for()  # The new game has come, and the controls stay where they are.
    assert page.evaluate(FOCUSED) == "board"

    visitor.open("dungeon?rows=17&columns=17&seed=1&code=")
    code = editor(visitor).text_content()
    visitor.reveal("next-room").click()
    visitor["run-code"].focus()
    for _ in range(12):
        page.keyboard.press("Tab")
    assert (editor(visitor).text_content(), page.evaluate(FOCUSED) != "editor") == (code, True)
