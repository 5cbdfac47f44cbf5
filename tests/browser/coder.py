"""A visitor at the Code panel."""

_RECORDS = """async () => {
  const records = await import(new URL("records.js", document.querySelector("script[src]").src));
  await records.flushRecords();
  return records.recordsIn("");
}"""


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
    """Every record's text, by its key."""
    return visitor.answered().page.evaluate(_RECORDS)
