import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.snapshot import Snapshot, pack_json
from gridarium.life import LifeSettings, new_pattern, read_pattern
from tests.toys.player import SCREEN, Player

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


class Life(Player):
    def __init__(self, query="pattern=classic", saved=""):
        super().__init__("life", query, saved)
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.press(key)
            self.settle()

    def open(self, content):
        self.do("open-file", {"name": "a.rle", "data": content.encode()})

    def stroke(self, *cells):
        self.drag(*[(x + 0.5, y + 0.5) for x, y in cells])
        self.settle()

    @property
    def figures(self):
        return int(self.widget("generation").value), int(self.widget("population").value)

    @property
    def points(self):
        return set(self.view.replayer.pattern.cells.points())


def test_a_bare_address_opens_on_the_kaleidoscope_and_any_other_keeps_its_meaning(monkeypatch):
    life = Life("")
    assert life.figures == (0, 1988)
    assert life.link.startswith("pattern=kaleidoscope&")
    life.do("classic")
    assert life.figures == (0, 585)
    for released in ("v=1", "playing=false", "speed=8&v=1", "rule=B36/S23"):
        assert Life(released).figures == (0, 585)
    monkeypatch.setitem(SCREEN, "reduced_motion", False)
    assert Player("life").view.playback.playing


def test_going_forwards_and_back():
    life = Life()
    for text, figures in [("1,000", (1000, 34)), ("1e2", (100, 96)), ("2", (2, 457))]:
        life.do("go-to", text)
        assert life.figures == figures
    life.keys("b")
    assert life.figures == (1, 519)
    life.keys("z", "z")
    assert life.figures == (100, 96)
    life.keys("Z", "r")
    assert life.figures == (0, 585)


def test_play_is_a_generation_a_frame_and_can_be_undone():
    life = Life()
    life.press("Enter")
    for _ in range(9):
        life.send(elapsed=0.016)
    assert life.figures == (10, 315)
    life.keys("z")
    assert life.figures == (0, 585)


def test_a_far_generation_is_exact_and_can_be_looked_at():
    life = Life("pattern=glider")
    life.do("go-to", "10^30")
    assert life.figures == (10**30, 5)
    assert life.view.scene().shapes[0].data.count(1) == 5
    assert Life(life.link).points == life.points


def test_a_stroke_has_no_gaps_and_one_from_a_live_cell_erases():
    life = Life("pattern=blank")
    life.stroke((0, 0), (4, 4), (6, 4))
    assert life.points == {(n, n) for n in range(5)} | {(5, 4), (6, 4)}
    life.stroke((4, 4), (9, 4))
    assert life.points == {(n, n) for n in range(4)}
    life.keys("z")
    assert len(life.points) == 7


def test_going_back_keeps_the_edits_made_before_then():
    life = Life("pattern=blank")
    life.do("go-to", "5")
    life.stroke((0, 0), (2, 0))
    life.do("go-to", "9")
    life.stroke((5, 5), (7, 5))
    life.do("go-to", "6")
    assert life.points == {(1, -1), (1, 0), (1, 1)}


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        (["x"], {(3 - x, y) for x, y in GLIDER}),
        (["y"], {(x, 3 - y) for x, y in GLIDER}),
        ([">"], {(3 - y, x) for x, y in GLIDER}),
        (["<"], {(y, 3 - x) for x, y in GLIDER}),
        (["Ctrl+Shift+ArrowRight", *">>>>"], GLIDER),
        (["Alt+Shift+ArrowLeft"], {(x - 1, y) for x, y in GLIDER}),
        (["Delete"], set()),
        (["d"], GLIDER | {(0, 0)}),
    ],
)
def test_changing_a_selection(keys, points):
    life = Life("pattern=glider")
    life.keys("F4")
    life.stroke((0, 0), (3, 3))
    life.keys(*keys)
    assert life.points == points


def test_dragging_a_selection_moves_its_cells():
    life = Life("pattern=glider")
    life.keys("a")
    life.stroke((1, 1), (6, 3))
    assert life.points == {(x + 5, y + 2) for x, y in GLIDER}


@given(st.lists(st.sampled_from("xy<>"), max_size=6))
def test_a_piece_is_put_down_as_it_was_previewed(turns):
    life = Life("pattern=acorn")
    life.keys("a", "Ctrl+x")
    life.send({"type": "paste", "text": life.last("copy")["text"]})
    life.keys(*turns, "ArrowDown")
    previewed = set(life.view.editor.piece.cells.points())
    assert (len(previewed), life.points) == (7, set())
    life.keys("Enter")
    assert life.points == previewed


def test_text_from_elsewhere_opens_with_its_rule():
    life = Life()
    life.send({"type": "paste", "text": "x = 3, y = 3, rule = 23/36\nbo$2bo$3o!"})
    life.settle()
    assert (life.points, life.widget("rule").value) == (GLIDER, "B36/S23")


@pytest.mark.parametrize("query", ["pattern=acorn", "columns=300&rows=200&seed=4"])
def test_a_save_brings_back_edits_and_runs(query):
    life = Life(query)
    life.do("go-to", "7")
    life.keys("F4")
    life.stroke((-9, -9), (9, 9))
    life.keys("5", ">")
    life.do("rule", "B36/S23")
    life.do("go-to", "20")
    assert len(life.link) < 1000
    assert Life(life.link).view.replayer.pattern == life.view.replayer.pattern


def test_a_soup_fills_its_dish_and_other_patterns_keep_their_cells():
    life = Life()
    life.do("columns", "100")
    life.do("edges", "wrap")
    assert (life.view.replayer.universe.rule.name, life.figures) == ("B3/S23:T100,32", (0, 585))
    life.do("seed", "3")
    life.do("rows", "50")
    wanted = new_pattern(LifeSettings("soup", columns=100, rows=50, seed=3))
    assert life.view.replayer.pattern == wanted


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("open-file", {"name": "list.txt", "data": b"\nMilk, eggs"}, "Line 2"),
        ("go-to", "soon", "“soon”"),
        ("rule", "Codd", "Codd"),
        ("columns", "5000", "4,096"),
    ],
)
def test_bad_input_leaves_the_pattern_on_screen(name, value, cause):
    life = Life()
    life.do(name, value)
    assert cause in life.problem
    assert (life.frame["problem"]["field"], life.figures) == (name, (0, 585))


@pytest.mark.parametrize("query", ["pattern=nonesuch", "generations=x", "view=1,2", "rule=Q"])
def test_a_mangled_link_leaves_the_saved_pattern(query):
    life = Life(query, saved="pattern=glider&generations=0")
    assert life.problem
    assert life.points == GLIDER


SCRAPS = st.sampled_from(
    [
        "draw",
        "fill",
        "turn",
        "step",
        "move",
        "carry",
        "paste",
        "rule",
        "o!",
        0,
        1,
        10**200,
        0.5,
        None,
        [0, 0, 9, 9],
        [[1, 1]],
        [],
        [0, 0, 10**9, 10**9],
    ]
)


@given(st.lists(SCRAPS, max_size=5), st.booleans())
def test_any_edit_in_a_link_is_applied_or_cleanly_refused(edit, old):
    made, block = [[0, edit]], {"pattern": "block"}
    new = Snapshot(block, {}, {"edits": pack_json(made)}).query()
    life = Life(Snapshot(block, {"edits": made})._replace(version=1).query() if old else new)
    assert life.problem or life.board.timeline.edits


def test_a_jump_asked_for_while_a_file_opens_waits_for_it(slow):
    life = Life()
    slow()
    opening = {"type": "act", "name": "open-file", "value": {"name": "r", "data": b"b2o$2o$bo!"}}
    life.send(opening, {"type": "act", "name": "go-to", "value": "1103"})
    life.settle()
    assert life.figures == (1103, 116)


def test_stop_ends_a_jump_where_it_has_got_to(slow):
    life = Life("columns=512&seed=1&rule=B34/S34")
    slow()
    life.act("go-to", "10^9")
    for _ in range(20):
        life.send()
    life.act("stop")
    assert life.frame["pace"] == "idle"
    assert 0 < life.figures[0] < 10**9
    assert life.reloaded().figures == life.figures


def test_a_file_is_saved_with_its_comments_and_generation():
    life = Life()
    life.open("#N My ship\n#C <b>bold</b>\nbo$2bo$3o!")
    assert life.widget("comments").text == "<b>bold</b>"
    life.do("go-to", "8")
    life.do("save-mc")
    saved = life.last("download")
    assert (saved["name"], read_pattern(saved["data"])) == (
        "my-ship.mc",
        life.view.replayer.pattern,
    )


def test_the_library_is_searched_and_its_pattern_identified():
    life = Life()
    life.do("library")
    life.do("search", "loafer")
    assert [card.label for card in life.widget("spaceships-cards").children] == ["Loafer"]
    life.do("pattern-loafer")
    life.do("identify")
    assert life.widget("identity").text == "Loafer. A spaceship of period 7, at c/7 orthogonal."


def test_zoom_keeps_the_cell_under_the_pointer_and_follow_keeps_up():
    life = Life("pattern=glider")
    view = life.view.camera
    before = view.cell_at((130, 77))
    for factor in [2**-20, 2**-20, 2**20, 2**20]:
        life.send({"type": "zoom", "pixel": [130, 77], "factor": factor})
    assert view.cell_at((130, 77)) == before
    life.settle()
    assert Life(life.link).view.camera.saved() == view.saved() != ""
    life.keys("t")
    life.do("go-to", "4000")
    assert view.cell_at((500, 400)) == (1001, 1001)


def test_a_link_to_a_ship_follows_it_slowly_and_a_save_still_does():
    for life in (first := Life("pattern=glider"), Life(first.link)):
        assert (life.widget("speed").reading, life.view.camera.following) == ("8 a second", True)
        assert life.frame["headline"].startswith("Glider. ")


def test_a_nameless_file_goes_by_its_file_name():
    life = Life()
    life.do("open-file", {"name": "My ship 1.2.rle.gz", "data": b".O\n..O\nOOO"})
    again = Life(life.link)
    assert (again.view.replayer.pattern.name, again.points) == ("My ship 1.2", GLIDER)


def test_a_selection_is_measured_and_stepped_alone():
    life = Life()
    life.open("3o5b3o!")
    life.keys("F4")
    life.stroke((0, 0), (3, 1))
    life.keys("g")
    assert life.widget("whereabouts").text == "x 3, y 1 · 4 × 2 selected"
    assert life.points == {(1, -1), (1, 0), (1, 1), (8, 0), (9, 0), (10, 0)}


def test_blank_leaves_the_classic_dish_but_keeps_a_chosen_one():
    for query, rule in [("", "B3/S23"), ("columns=50", "B3/S23:T50,50")]:
        life = Life(query)
        life.do("blank")
        assert (life.view.replayer.universe.rule.name, life.figures) == (rule, (0, 0))


def test_no_key_has_two_meanings():
    life = Life()
    for prepare in (["a"], ["Ctrl+c", "v"]):
        life.keys(*prepare)
        assert len(life.frame["keys"]) == len(set(life.frame["keys"]))
