"""A visitor at the Code panel."""


def editor(visitor):
    return visitor["editor"].get_by_role("textbox")


def write(visitor, code):
    """Replace all the code."""
    editor(visitor).click()
    visitor.page.keyboard.press("ControlOrMeta+a")
    visitor.page.keyboard.insert_text(code)


def run(visitor, code):
    write(visitor, code)
    visitor["run-code"].click()


def stored(visitor):
    return visitor.page.evaluate("({...localStorage})")
