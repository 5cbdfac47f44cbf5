"""What the tests do in a browser that Playwright does not drive."""

import time


def hook(name):
    return f"document.querySelector('[data-testid={name}]')"


class Driven:
    """A subclass supplies `go(url)`, `evaluate(expression)` and `perform(actions)`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + 180
        while not self.evaluate(f"(() => {{ try {{ return !!({expression}) }} catch {{}} }})()"):
            assert time.monotonic() < deadline, self.evaluate("document.body.innerText")
            time.sleep(0.1)

    def click(self, x, y):
        actions = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": actions}])

    def press(self, test_id):
        self.wait_for(hook(test_id))
        self.evaluate(f"{hook(test_id)}.scrollIntoView({{block: 'center'}})")
        box = f"{hook(test_id)}.getBoundingClientRect()"
        self.click(self.evaluate(f"{box}.x + 10"), self.evaluate(f"{box}.y + 10"))
