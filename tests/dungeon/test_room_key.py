import html
import json
import re

import pytest
from markdown_it import MarkdownIt

from gridarium.dungeon import SETTINGS, from_json, make_dungeon, read_settings, to_markdown
from gridarium.dungeon.editing.notes import with_notes
from gridarium.dungeon.key.entries import contents, entry
from gridarium.dungeon.lore.book import place_called
from gridarium.dungeon.lore.themes import THEMES
from tests.dungeon.checks import Survey, beside, place

DRAWN = {
    "tiles": [
        "#############",
        "#...+..#....#",
        "#...#..#....#",
        "#+###+####+##",
        "#..........##",
        "#############",
    ],
    "start": [1, 1],
    "goal": [1, 11],
    "rooms": [
        {"id": 1, "row": 1, "column": 1, "rows": 2, "columns": 3, "role": "entrance"},
        {"id": 2, "row": 1, "column": 5, "rows": 2, "columns": 2},
        {"id": 3, "row": 1, "column": 8, "rows": 2, "columns": 4},
    ],
    "doors": [
        {"row": 1, "column": 4, "kind": "secret"},
        {"row": 3, "column": 10, "kind": "locked", "key": "jade"},
    ],
    "traps": [{"row": 2, "column": 1, "description": "A pit."}],
}


def test_an_entry_tells_what_the_map_shows():
    dungeon = from_json(json.dumps(DRAWN))
    assert entry(dungeon, dungeon.rooms[0]) == (
        "1. Room (entrance)",
        "3 × 2 squares",
        "",
        ("A pit.",),
        (
            ("East", "secret door to 2"),
            ("South", "door and passage to 2 and 3 (past a locked door: jade key)"),
        ),
        "",
    )
    assert " South: locked door (jade key) and passage to 1 and 2.\n" in to_markdown(dungeon)


def test_a_chambers_exits_lead_to_its_neighbours_through_any_doors():
    dungeon = from_json(json.dumps(DRAWN | {"natural": True}))
    assert entry(dungeon, dungeon.rooms[1]).exits == (
        ("South", "locked door (jade key) to 3, by a tunnel that bends north"),
        ("West", "secret door to 1"),
    )


@pytest.mark.parametrize("method", SETTINGS)
def test_the_key_of_a_made_dungeon_agrees_with_its_tiles(method):
    dungeon = make_dungeon(SETTINGS[method](seed=3, party_level=None))
    survey, text = Survey(dungeon), to_markdown(dungeon)
    assert not re.search("[{}]", text)
    assert len(dungeon.encounters) == 6
    assert text.count("**Trap:**") == len(dungeon.traps) > 0
    for room, section in zip(dungeon.rooms, text.split("\n## ")[1:-1], strict=True):
        assert section.startswith(f"{room.id}. {room.name}")
        cells, exits = survey.rooms[room.id], entry(dungeon, room).exits
        exits = [re.sub(r"\(.*?\)", "", way) for _, way in exits]
        keys = [key["name"] for key in survey.document["keys"] if place(key) in cells]
        assert re.findall(r"\*\* The (\w+) key", section) == keys
        named = {int(number) for number in re.findall(r"\d+", " ".join(exits))}
        assert named
        assert all(sorted([room.id, other]) in survey.document["links"] for other in named)
        if not dungeon.natural:
            assert len(exits) >= sum(not cells.isdisjoint(beside(door)) for door in survey.doors)


def test_a_theme_changes_the_words_and_not_the_layout():
    made = {
        name: make_dungeon(read_settings({"theme": name, "party-level": "none"})) for name in THEMES
    }
    assert (
        len({(each.tiles, each.doors, *(key.cell for key in each.keys)) for each in made.values()})
        == 1
    )
    for name, dungeon in made.items():
        assert place_called(name).past in dungeon.story
        assert len({room.read_aloud for room in dungeon.rooms}) == len(dungeon.rooms)


def test_own_words_stay_words_in_markdown():
    notes = {0: ("<b>Mine</b>", "# Not\na heading"), 2: ("[Den](x)", "*Rats*")}
    text = to_markdown(with_notes(from_json(json.dumps(DRAWN)), notes))
    assert text.startswith("# \\<b\\>Mine\\</b\\>\n\n\\# Not\n\na heading\n")
    assert "## 2. \\[Den\\](x)\n\n\\*Rats\\*\n\n*2 × 2 squares.*" in text


@pytest.mark.parametrize("start", ["1. One", "2) Two", "- Dash", "+ Plus", "---", "===", "> Quote"])
def test_no_paragraph_of_a_story_becomes_structure(start):
    dungeon = from_json(json.dumps(DRAWN | {"story": f"{start}\n\n{start}\n{start}"}))
    rendered = MarkdownIt().render(to_markdown(dungeon))
    assert rendered.startswith("<h1>Dungeon</h1>\n" + f"<p>{html.escape(start)}</p>\n" * 3 + "<h2>")


@pytest.mark.parametrize("seed", [9, 43, 70])
def test_a_caves_key_lists_every_secret_door(seed):
    dungeon = make_dungeon(SETTINGS["caves"](seed=seed))
    assert dungeon.secret_doors()
    for cell in dungeon.secret_doors():
        room = dungeon.rooms[dungeon.nearest_room[cell] - 1]
        assert any("secret door" in way for _, way in entry(dungeon, room).exits)


def test_stocked_exits_name_the_room_beyond_and_what_bars_the_way():
    keys = [{"row": 1, "column": 5, "name": "jade", "holder": "is in a jar"}]
    rooms = [room | {"name": f"Hall {room['id']}"} for room in DRAWN["rooms"]]
    dungeon = from_json(json.dumps(DRAWN | {"party_level": 1, "keys": keys, "rooms": rooms}))
    assert entry(dungeon, dungeon.rooms[0]).exits == (
        ("East", "secret door to 2, Hall 2"),
        ("South", "door and passage to 2 and 3 (past a locked door: jade key, from room 2)"),
    )
    assert contents(dungeon, dungeon.rooms[1]) == [
        ("Key", "The jade key is in a jar; it opens the locked door of room 3.")
    ]


def test_a_clue_names_its_wall_and_goes_with_its_door():
    clues = [{"description": "A scrawl", "about": [1, 4]}]
    document = DRAWN | {"rooms": [*DRAWN["rooms"][:2], DRAWN["rooms"][2] | {"clues": clues}]}
    clue = "A scrawl gives away the secret door in the east wall of room 1."
    assert clue in to_markdown(from_json(json.dumps(document)))
    assert "scrawl" not in to_markdown(from_json(json.dumps(document | {"doors": []})))
