"""Typing a flow with a real keyboard."""

from playwright.sync_api import expect


def test_the_map_follows_the_typing_and_an_unfinished_line_survives_a_reload(visitor):
    visitor.open("dungeon?seed=1")
    visitor["method"].select_option("own-flow")
    expect(visitor["room-count"]).to_have_attribute("data-value", "8")
    visitor["flow"].press("Control+End")
    visitor["flow"].press_sequentially("vault > crypt > well(pool) > fight3")
    expect(visitor["flow-verdict"]).to_contain_text("10 rooms, 1 loop")
    expect(visitor["room-count"]).to_have_attribute("data-value", "10")
    for width, height in (390, 844), (1366, 700):
        visitor.page.set_viewport_size({"width": width, "height": height})
        for part in "flow", "flow-graph", "flow-verdict":
            expect(visitor[part]).to_be_in_viewport(ratio=0.98)

    visitor["flow"].press_sequentially(" >")
    expect(visitor["flow-problem"]).to_contain_text("Line 4")
    typed = visitor["flow"].input_value()
    assert typed.endswith("well(pool) > fight3 >")
    visitor.reload()
    expect(visitor["flow"]).to_have_value(typed)
    expect(visitor["room-count"]).to_have_attribute("data-value", "10")
