"""What the common layer promises, checked on every toy."""

import base64
import gc
import zlib
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarium import InputError
from gridarium.core.snapshot import LARGEST_STATE, Snapshot, read_query
from gridarium.publish.home import TOYS
from gridarium.toys.common import history
from gridarium.toys.common.playback import Playback, Speed
from gridarium.toys.common.widgets import Field
from tests.arbitrary import awkward_text, json_values
from tests.toys.player import Player

every_toy = pytest.mark.parametrize("name", [toy.name for toy in TOYS])
RECORD_KEYS = [
    "cat/best/classic/fair/9/6",
    "cat/own-games",
    "cat/helped-deals",
    "life/typed",
    "earlier/draft/life.conway/1",
    "draft/cat.cats.classic",
    "draft/life.conway",
    "draft/maze.algorithms.wriggle",
    "dungeon/templates",
]
STATE_NAMES = {
    "cat": ["start", "turns"],
    "life": ["generation", "selection", "floating", "text", "edits"],
    "maze": ["walk", "moves", "seconds", "title", "lettering", "sketch", "steps", "solver"],
    "dungeon": ["notes", "templates", "dungeon", "room", "steps", "games", "by-hand"],
}


def under_way(name):
    """A toy in which something has happened since the deal."""
    player = Player(name, "seed=5")
    player.rest()
    if name in ("cat", "life"):
        player.drag((0, 0))
    if name != "cat":
        for _ in range(3):
            player.act("step")
    player.rest()
    return player


@every_toy
def test_a_link_reproduces_what_is_on_screen(name):
    player = under_way(name)
    player.act("link")
    address, query = player.last("copy")["text"].split("?")
    assert address == f"https://example.org/toys/#/{name}"
    follower = Player(name, query)
    follower.rest()
    assert follower.problem == ""
    assert follower.exchange.session.links.snapshot == player.exchange.session.links.snapshot
    assert follower.view.scene().title == player.view.scene().title


@every_toy
def test_a_board_file_opens_as_an_editor_saves_it(name):
    player = under_way(name)
    player.act("save-board")
    content = b"\xef\xbb\xbf\r\n" + player.last("download")["data"].replace(b"\n", b"\r\n")
    other = Player(name, "seed=6")
    other.send({"type": "drop", "file": {"name": "board", "data": content}})
    other.rest()
    assert other.exchange.session.links.snapshot == player.exchange.session.links.snapshot


@every_toy
@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("seed=-1", "Seed must be"),
        ("sede=1", "“sede”"),
        ("seed=1&state=eJw", "damaged"),
        ("seed=1&v=99", "format version “99”"),
    ],
)
def test_a_mangled_link_is_explained_and_changes_nothing(name, query, message):
    player = under_way(name)
    before = player.exchange.session.links.snapshot
    player.follow(query)
    assert message in player.problem
    assert player.exchange.session.links.snapshot == before


@every_toy
def test_a_mangled_link_on_a_first_visit_still_shows_a_board(name):
    player = Player(name, "seed=x")
    player.work()
    assert player.frame["problem"]["field"] == "seed"
    assert player.frame["picture"]["order"]


@every_toy
def test_frames_leave_nothing_for_the_garbage_collector(name):
    """It comes too seldom for frames of a megabyte each, and Pyodide's heap never shrinks."""
    player = under_way(name)
    player.view.playback.playing = True
    gc.collect()
    gc.disable()
    try:
        for _ in range(30):
            player.send(elapsed=0.05)
        assert gc.collect() < 30
    finally:
        gc.enable()


@every_toy
def test_widget_names_and_keys_are_unique(name):
    panel = under_way(name).exchange.panel()
    names = [widget.name for widget in panel.widgets()]
    keys = [key for shortcut in panel.all_shortcuts() for key in shortcut.keys]
    assert sorted(names) == sorted(set(names))
    assert sorted(keys) == sorted(set(keys))


@every_toy
def test_any_state_in_a_link_opens_or_is_refused(name):
    player = under_way(name)
    genuine = player.exchange.session.links.snapshot
    names = sorted({*genuine.state, *STATE_NAMES[name]})

    @settings(max_examples=40)
    @given(st.dictionaries(st.sampled_from(names), json_values, min_size=1), st.integers(1, 3))
    def follow(changes, version):
        query = genuine._replace(state=genuine.state | changes, version=version).query()
        player.follow(query)
        player.send(elapsed=0.1)
        assert player.frame["picture"]["order"]

    follow()


@every_toy
def test_any_text_in_any_field_is_taken_or_refused(name):
    player = under_way(name)
    typed = [
        widget.name
        for widget in player.exchange.panel().widgets()
        if isinstance(widget, Field) and widget.style in ("text", "number", "command", "lines")
    ]

    @settings(max_examples=40)
    @given(st.sampled_from(typed), awkward_text)
    def enter(field, text):
        player.send({"type": "act", "name": field, "value": text})
        assert player.frame["picture"]["order"]

    enter()


@every_toy
def test_any_text_in_a_link_a_save_or_a_board_file_opens_or_is_refused(name):
    genuine = under_way(name).exchange.session.links.snapshot.query()
    places = st.integers(0, len(genuine))
    spliced = st.builds(
        lambda a, text, b: genuine[:a] + text + genuine[b:], places, st.text(), places
    )
    names = [
        *under_way(name).board.settings.texts(),
        "code",
        "generations",
        "view",
        "text",
        "speed",
    ]
    one_setting = st.dictionaries(st.sampled_from(names), awkward_text, max_size=1).map(urlencode)

    @settings(max_examples=25)
    @given(spliced | one_setting)
    def follow(query):
        player = Player(name, query, saved=query)
        file = {"name": "board", "data": f"gridarium:{name}?{query}".encode()}
        player.send({"type": "drop", "file": file})
        player.work()
        assert player.frame["picture"]["order"]

    follow()


@every_toy
def test_any_text_in_a_stored_record_leaves_the_toy_working(name):
    @settings(max_examples=8)
    @given(awkward_text)
    def start(text):
        player = Player(name, "seed=5&code=", records=dict.fromkeys(RECORD_KEYS, text))
        player.work()
        assert player.frame["picture"]["order"]

    start()


@given(st.text() | st.binary().map(lambda data: "state=" + base64.urlsafe_b64encode(data).decode()))
def test_any_query_is_a_snapshot_or_refused(query):
    with suppress(InputError):
        snapshot = read_query(query)
        assert read_query(snapshot.query()) == snapshot


def test_what_a_newsletter_adds_to_a_link_is_ignored():
    assert read_query("seed=7&utm_source=news&fbclid=abc") == Snapshot({"seed": "7"})


def test_a_state_that_unpacks_past_the_limit_is_refused():
    packed = zlib.compress(b'{"a":"' + b"0" * LARGEST_STATE + b'"}', 1)
    with pytest.raises(InputError):
        read_query("state=" + base64.urlsafe_b64encode(packed).decode())


def test_playback_keeps_its_pace_whatever_the_frame_rate():
    for frames_a_second in (30, 60, 144):
        playback = Playback(Speed("", seconds=0.01), playing=True)
        steps = sum(playback.steps_due(1 / frames_a_second) for _ in range(frames_a_second))
        assert steps in (99, 100)


def test_history_forgets_its_oldest_states_first():
    states = history.History("a", size=lambda board: history.MOST_BYTES // 3)
    for board in "bcdef":
        states.record(board, another=True)
    assert [entry.board for entry in states.past] == ["c", "d", "e"]


@pytest.mark.parametrize(
    "passed_on",
    ["{}.", "{}).", "{}&v=1!", "{}&igshid=MzRlODBi", "{}?igsh=a&utm_source=b", "si=1&{}"],
)
def test_a_link_opens_as_a_chat_program_passes_it_on(passed_on):
    for name, link in [("maze", "rows=3&seed=4&shape=hex"), ("cat", "size=5&seed=4")]:
        player = Player(name, passed_on.format(link))
        assert (player.problem, player.board) == ("", Player(name, link).board)
