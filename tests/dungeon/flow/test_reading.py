"""The text of a flow, and the proof that it can be finished and drawn flat."""

import random
from itertools import combinations, pairwise, permutations, product
from math import factorial, prod

import pytest

from gridarium.core.errors import InputError
from gridarium.dungeon import read_flow
from gridarium.dungeon.flow.flat import is_flat

EXAMPLE = "start > fight*3 > guard[gold] > shop(safe) >gold> boss\nfight2 ~ vault\n"


def said(text):
    flow = read_flow(text)
    rooms = {node.name: (node.tags, node.keys) for node in flow.nodes}
    joins = {(join.first, join.second, "~" if join.secret else join.key) for join in flow.joins}
    return rooms, joins, flow.main_path


def test_the_manuals_example():
    rooms, joins, main_path = said(EXAMPLE)
    assert main_path == ("start", "fight1", "fight2", "fight3", "guard", "shop", "boss")
    assert rooms.keys() == {*main_path, "vault"}
    assert (rooms["guard"], rooms["shop"]) == ((("guard",), ("gold",)), (("safe",), ()))
    assert len(joins) == 7
    assert {("shop", "boss", "gold"), ("fight2", "vault", "~"), ("fight3", "guard", "")} <= joins


@pytest.mark.parametrize(
    "text",
    [
        "start>fight*3>guard[gold]>shop(safe)>gold>boss\nfight2~vault",
        "\ufeff# Mine\r\n\r\n start\t>  fight * 3 > guard [gold] > shop (SAFE) >Gold> boss #!\r\n"
        "FIGHT2\u00a0~ vault",
        "start -> fight*3 → guard[gold] --> shop(safe,) >gold> boss\nfight2~vault\nstart>fight1",
        "start > fight*3 > guard > shop >gold> boss\nfight2 ~ vault\nguard[gold]\nshop(safe)",
    ],
)
def test_a_flow_as_people_type_it_is_the_same_flow(text):
    assert said(text) == said(EXAMPLE)


def test_a_word_between_two_signs_is_a_room_unless_it_is_written_as_a_lock():
    assert said("a>b>c")[2] == ("a", "b", "c")
    assert said("a[gold] > gold > c")[2] == ("a", "gold", "c")
    assert said("a[old iron, b] >old iron> c")[1] == {("a", "c", "old iron")}


def test_a_count_gives_its_tags_to_every_room_and_its_key_to_the_last():
    rooms, *_ = said("a > cell*2(small)[k]")
    assert (rooms["cell1"], rooms["cell2"]) == ((("small",), ()), (("small",), ("k",)))


def test_a_name_is_kept_for_the_key_unless_it_only_says_what_the_room_is_for():
    flow = read_flow("start > a > fight2 > Moon shrine > wine_cellar > cell*2 > Vault > 月 > boss")
    titles = ["", "", "", "Moon shrine", "Wine cellar", "Cell 1", "Cell 2", "Vault", "月", ""]
    assert [node.title for node in flow.nodes] == titles


FIVE_ALL_JOINED = "a > b > c > d > e\na > c > e > b > d > a\n# and last\na > e\ne > f"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# Nothing\n", "The flow has no rooms"),
        ("a > b\nb >", "Line 2 .* a room on each side"),
        ("a > b(large", r"Line 1 .* “b\(large” is not a room"),
        ("a < b", "Line 1 .* is not a room"),
        ("a > b*0", "Line 1 .* from 1 to 400"),
        ("a > b*400", "Line 1 .* at most 400 rooms"),
        ("a > b*" + "9" * 5000, "Line 1 .* from 1 to 400"),
        ("a > " + "b" * 61, "Line 1 .* over 60 characters"),
        ("a > b\n" * 4000, "at most 20,000 characters"),
        ("a > b\x00", "Line 1 .* cannot be printed"),
        ("a > b\nb > B", "Line 2 .* joined to itself"),
        ("a > b > c > a", "Line 1 .* ends where it starts"),
        ("a > b\n\nb ~ a", "Line 3 .* line 1 joins “b” and “a” by another kind"),
        ("a > b\nc > d", "Line 2 .* nothing joins “c” to “a”"),
        ("a >gold> b", "Line 1 .* no room holds the key “gold”"),
        ("a[k] > b[k]", "Line 1 .* “k” is in “a” already"),
        ("a > b\nb >k> c > d[k]", "Line 2 .* “k” can never be opened, since its key is in “d”"),
        ("a >x> b[y]\na >y> c[x]", "Line 1 .* “x” can never be opened"),
        ("a > b(safe, fight)", "Line 1 .* both “safe” and “fight”"),
        (FIVE_ALL_JOINED, "Line 4 .* cannot be drawn flat.* “a” to “e”"),
        ("a > x > b > y > c > z\na > y\na > z > b\nc > p > x", "Line 4 .* cannot be drawn flat"),
    ],
    ids=lambda text: text[:24],
)
def test_a_refusal_gives_the_line_and_the_reason(text, words):
    with pytest.raises(InputError, match=words) as refusal:
        read_flow(text)
    assert refusal.value.field == "flow"


def has_a_flat_drawing(around):
    """Try every order of the edges round every room, and count faces for Euler's formula."""
    darts = {(a, b) for a in around for b in around[a]}
    orders = [[(it[0], *rest) for rest in permutations(it[1:])] for it in around.values()]
    for chosen in product(*orders):
        order, left, faces = dict(zip(around, chosen, strict=True)), darts.copy(), 0
        while left:
            faces, (a, b) = faces + 1, min(left)
            while (a, b) in left:
                left.remove((a, b))
                a, b = b, order[b][order[b].index(a) - 1]
        if len(around) - len(darts) // 2 + faces == 2:
            return True
    return False


def test_flatness_agrees_with_trying_every_drawing():
    chance, answers = random.Random(1), []
    while answers.count(False) < 12:
        rooms = chance.sample("abcdefgh", chance.randint(6, 8))
        path = list(pairwise(rooms))
        edges = path + chance.sample([it for it in combinations(rooms, 2) if it not in path], 5)
        around = {a: [b for b in rooms if (a, b) in edges or (b, a) in edges] for a in rooms}
        if prod(factorial(len(it) - 1) for it in around.values()) <= 600:
            answers.append(has_a_flat_drawing(around))
            assert is_flat(chance.sample(edges, len(edges))) == answers[-1], edges
    assert answers.count(True) > 12
