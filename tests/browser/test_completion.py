"""The editor's completion and reference."""

from playwright.sync_api import expect

from tests.browser.coder import editor, write


def test_names_are_completed_and_listed(visitor):
    visitor.open("cat?seed=1&code=")
    keyboard, options = visitor.page.keyboard, visitor["editor"].get_by_role("option")
    # Which names are offered follows the code alone, whatever the toy.
    for code, offered in [
        ("def choose(b, c):\n    b.with_cat(b.cat).open_", "open_neighbours(cell)"),
        ("def generate(m, c):\n    x, g = 1, m.grid\n    g.pla", "place(cell)"),
        ("def generate(site, settings, chance):\n    site.inside.far", "far_corner"),
        ("def generate(a, s: CavesSettings, c):\n    s.secr", "secrets"),
        ("def lives(nw, n, ne, w, alive, e, sw, s, se):\n    al", "alive"),
        ("def solve(maze):\n    maze.link", "linked(cell, other)"),
    ]:
        write(visitor, code[:-1])
        keyboard.type(code[-1])
        expect(options).to_have_text([offered])

    for name, key, text in ("ch", "Enter", "cell = ch"), ("cha", "Tab", "cell = chance"):
        write(visitor, f"def generate(maze, chance):\n    cell = {name[:-1]}")
        keyboard.type(name[-1])
        expect(options).to_have_text(["chance"])
        visitor.page.wait_for_timeout(100)  # CodeMirror ignores keys just after the list opens.
        keyboard.press(key)
        expect(visitor["editor"].locator(".cm-line").nth(1)).to_have_text(text)

    write(visitor, "def solve(maze):\n    maze.lin")
    keyboard.type("k")
    visitor["editor"].get_by_role("option").click()
    keyboard.type("maze.exit")
    expect(options).to_have_count(0)
    keyboard.type(", ")
    visitor["editor"].get_by_role("button", name="maze.entrance").click()
    expect(editor(visitor)).to_contain_text("maze.linked(maze.exit, maze.entrance)")
    with visitor.page.expect_popup() as opened:
        visitor["editor"].get_by_role("link", name="Manual").click()
    expect(opened.value.locator(":target")).to_have_text("A maze solver")
