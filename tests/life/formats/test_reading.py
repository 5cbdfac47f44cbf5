import csv
import gzip
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarium.core.errors import InputError
from gridarium.life import Cells, parse_rule, read_pattern
from gridarium.life.formats.source import LARGEST_FILE

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
HEADER, BODY = "x = 3, y = 3, rule = B3/S23\n", "bo$2bo$3o!\n"
MACROCELL = "[M2] (by hand)\n.*$..*$***$\n4 0 0 0 1\n"


def shape(pattern):
    x, y, _, _ = pattern.cells.bounds
    return set(pattern.cells.moved(-x, -y).points())


GLIDERS = {
    "rle": HEADER + BODY,
    "byte-order mark": ("\ufeff" + HEADER + BODY).encode(),
    "windows line ends": (HEADER + BODY).replace("\n", "\r\n"),
    "old mac line ends": ("#C note\n" + HEADER + BODY).replace("\n", "\r"),
    "indented": f"\t{HEADER}   {BODY}",
    "capitals": (HEADER + BODY).upper(),
    "tight header": "x=3,y=3,rule=b3s23\n" + BODY,
    "header without a rule": "x = 3, y = 3\n" + BODY,
    "header with more keys": "x = 3, y = 3, rule = B3/S23, h = 0, v = 0\n" + BODY,
    "header too small": "x = 1, y = 1\n" + BODY,
    "all on one line": HEADER.strip() + " " + BODY,
    "no header": BODY,
    "no bang": HEADER + "bo$2bo$3o",
    "text after the bang": HEADER + "bo$2bo$3o! 5 cells\nFound in 1970, for $0.",
    "title": "A $5 glider!\n\n" + HEADER + BODY,
    "title without a header": "My glider\n" + BODY,
    "forum tags": f"Look:\n[code]{HEADER}{BODY}[/code]\nNice?",
    "markdown fence": f"```rle\n{HEADER}bo$2bo$3o\n```\n",
    "quoted in an e-mail": f"Ann wrote:\n> {HEADER}> {BODY}",
    "underlined title": "Bob\n===\n" + BODY,
    "title like a header": "x = the width\nSeen at x = 4, y = 9 today\n" + HEADER + BODY,
    "another format named below": HEADER + BODY + "[M2] would do too.",
    "dos end of file": HEADER + "bo$2bo$3o\r\n\x1a",
    "spaces and blank lines": HEADER + "\nb o $ 2\n\nb o $\n#C between\n3 o !",
    "multi-state letters": HEADER + ".A$2.A$3A!",
    "marker letters": HEADER + "bx$2by$3o!",
    "latin-1": ("#O Zoë\n" + HEADER + BODY).encode("latin-1"),
    "gzip": gzip.compress((HEADER + BODY).encode()),
    "plaintext": "!Name: Glider\n.O.\n..O\nOOO\n",
    "plaintext with stars, indented": "  .*\n  ..*\n  ***",
    "plaintext in lower case, titled": "Glider\n\n.o\n..o\nooo\n",
    "other letters": HEADER + "bk$2bX$\nkkX!",
    "dashes, titled": "Glider\n------\n-x-\n--x\nxxx",
    "ones and zeros with commas": "0,1,0\n0,0,1\n1,1,1\n",
    "counted rows": ".O\n2.O\n3O",
    "a list of pairs": "[(1, 0), (2, 1),\n (0, 2), (1, 2), (2, 2)]",
    "mcell for golly": "#MCell 4.00\n#GAME Rules table\n#GOLLY Life\n#RULE 1,0\n#L .A$..A$3A\n",
    "life 1.05": "#Life 1.05\n#N\n#P 5 5\n.*\n..*\n#P 5 7\n***\n",
    "life 1.05 without its first line": "#P 5 5\n.*\n..*\n#P 5 7\n***\n",
    "life 1.06": "#Life 1.06\n0 -1\n1 0\n-1 1\n0\t1\n1  1\n",
    "life 1.06 without its first line": "0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "macrocell": MACROCELL,
    "macrocell with a title": "My glider\n" + MACROCELL,
    "macrocell of small leaves": "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
    "mcell": "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#L .A$..\n#L A$3A\n",
    "apgcode": " xq4_456\n",
    "apgcode in an address": "https://example.org/object/xq4_456/b3s23",
}


@pytest.mark.parametrize("content", GLIDERS.values(), ids=GLIDERS)
def test_every_way_to_write_a_glider(content):
    pattern = read_pattern(content)
    assert (shape(pattern), pattern.rule.name) == (GLIDER, "B3/S23")


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("o3$o!", {(0, 0), (0, 3)}),
        ("x = 0, y = 0\n1\n1bo!", {(11, 0)}),
        ("O\n\n\nO", {(0, 0), (0, 3)}),
        ("#CXRLE Pos=-5,7\no!", {(-5, 7)}),
        ("o999999999999bo$o!", {(0, 0), (10**12, 0), (0, 1)}),
        ("x = 3, y = 1, rule = B3/S23:T30,20\nobo!", {(-1, 0), (1, 0)}),
        ("x = 0, y = 0, rule = B3/S23:P30,20\no!", {(-15, -10)}),
        ("[M2]\n*$\n4 0 0 0 1", {(0, 1)}),
        ("xs2_1y01z0zz0", {(0, 0), (5, 0)}),
        ("x = 0, y = 0\n!", set()),
    ],
)
def test_cells_land_where_the_format_says(text, points):
    assert set(read_pattern(text).cells.points()) == points


@pytest.mark.parametrize(
    "above",
    [
        "Try this: x = 3, y = 3, rule = B36/S23",
        "\u200bx = 3, y = 3, rule = B36/S23",
        "[Code=rle]x = 3, y = 3, rule = B36/S23",
        "x = 3, y = 3,\nrule = B36/S23",
        'x = 3, y = 3, rule = "B36/S23" # HighLife',
        "rule = B36/S23, x = 3, y = 3",
        "Rule: B36 / S23",
        "Rule: HighLife\nx = 3, y = 3",
        "B36/S23",
    ],
)
def test_a_rule_is_never_passed_over_as_a_title(above):
    pattern = read_pattern(f"{above}\n{BODY}")
    assert (shape(pattern), pattern.rule.name) == (GLIDER, "B36/S23")


def test_a_second_pattern_gets_a_notice():
    pattern = read_pattern(f"{HEADER}{BODY}Or this:\n{HEADER}2o$2o!")
    assert shape(pattern) == GLIDER
    assert "several patterns" in pattern.notices[0]


@pytest.mark.parametrize("number", [2, 3, 4, 900, 1750, 3000, 3001])
@pytest.mark.parametrize(("wrong", "cause"), [("C", "no state 3"), ("9" * 16, "15 digits")])
def test_a_fault_deep_in_a_long_file_is_found_by_its_line(number, wrong, cause):
    lines = ["x = 1, y = 1, rule = /2/3", *["2A.B" * 17 + "$", "", "A$" * 99] * 1000]
    lines[500] = "#C A comment among the cells"
    lines[number - 1] = f"{wrong}A$"
    with pytest.raises(InputError, match=f"^Line {number}: .*{cause}"):
        read_pattern("\n".join(lines))


def test_a_long_file_reads_the_same_however_its_lines_are_cut():
    states = np.random.default_rng(1).choice(np.array([0, 0, 1, 25, 255], np.uint8), (36, 130))
    states = states.repeat(11, axis=0).repeat(12, axis=1)
    letters = {0: "12.", 1: "12A", 25: "12pA", 255: "12yO"}
    body = "$".join("".join(letters[state] for state in row[::12]) for row in states)
    for width in (7, 70, len(body)):
        lines = [body[start : start + width] for start in range(0, len(body), width)]
        pattern = read_pattern("\n".join(["x = 1, y = 1, rule = /2/256", *lines]))
        assert pattern.cells == Cells.from_array(states)


def test_what_a_file_says_is_kept():
    text = f"#N Ship\n#O Ann\n#C <b>one</b>\n#r 23/36\n#CXRLE Gen={10**30}\nx = 3, y = 3\n{BODY}"
    pattern = read_pattern(text)
    assert (pattern.name, pattern.author, pattern.comments) == ("Ship", "Ann", ("<b>one</b>",))
    assert (pattern.rule.name, pattern.generation) == ("B36/S23", 10**30)


def test_life_history_keeps_its_markings_unless_another_rule_is_chosen():
    text = "x = 6, y = 1, rule = LifeHistory\nABCDEF!"
    assert read_pattern(text).cells.to_array((0, 0, 6, 1)).tolist() == [[1, 2, 3, 4, 5, 6]]
    for pattern in (read_pattern(text).unmarked(), read_pattern(text, parse_rule("B3/S23"))):
        assert (set(pattern.cells.points()), pattern.rule.name) == (
            {(0, 0), (2, 0), (4, 0)},
            "B3/S23",
        )


TYPED = Path(__file__).parent / "typed"
EXPECTED = list(csv.DictReader((TYPED / "expected.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_files_as_people_type_and_save_them(row):
    try:
        pattern = read_pattern((TYPED / row["file"]).read_bytes())
        result = str(pattern.after(int(row["generations"])).cells.population)
    except InputError:
        result = "refused"
    assert result in row["population"].split(" or ")


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (HEADER + "bo$2bo", "cut short"),
        (HEADER + "bo$2bo$3o", ""),
        ("x = 9, y = 9\n" + BODY, ""),
        (("#C Zoë\n" + BODY).encode("latin-1"), "not UTF-8"),
    ],
)
def test_what_may_have_been_lost_gets_a_notice(content, notice):
    assert [notice in each for each in read_pattern(content).notices] == [True] * bool(notice)


def test_a_chosen_rule_replaces_one_that_is_not_run():
    pattern = read_pattern("x = 1, y = 1, rule = Foo:T9,9\no!", parse_rule("B2/S"))
    assert pattern.rule.name == "B2/S:T9,9"


def test_a_macrocell_is_not_expanded():
    nodes = [f"{level} {n} {n} {n} {n}" for n, level in enumerate(range(4, 101), 1)]
    assert read_pattern("\n".join(["[M2]", "*$", *nodes])).cells.population == 4**97


REFUSALS = {
    "prose": ("\nDear Bob,\nboo!", "Line 2: “Dear Bob,” is not part"),
    "prose with a rule under it": ("Notes\n...\n", "Line 1: “Notes”"),
    "empty": (" \n", "empty"),
    "unknown rule": ("#C\nx = 1, y = 1, rule = Nobili32\nC!", "Line 2: .*von Neumann"),
    "three dimensions": ("3D version=1 size=9\nx=1 y=1 z=1 rule=3D5/6\no!", "Line 1: .*three"),
    "lua": (f"-- Wicks\nlocal g = golly()\nlocal rle = [[\n{HEADER}{BODY}]]", "Line 2: .*Lua"),
    "pdf": (b"%PDF-1.4\n\xe2\xe3\0", "This is a PDF"),
    "slip in the first rows": (".O0.\n.O..O <- here\n..O.\nOOO.", "Line 1: “0”"),
    "words below the cells": (HEADER + "bo$2bo$3o\nThanks", "Line 3"),
    "stray letter": (HEADER + "bo$\n2b?$3o!", "Line 3: “\\?”"),
    "state the rule lacks": (HEADER + "o$\n.C!", "Line 3: the rule has no state 3"),
    "cut short": (HEADER + "bo$2", "Line 2: a count has nothing after it"),
    "header alone": (HEADER, "Line 1: there are no cells"),
    "a year or a count": ("2024\n" + BODY, "Line 1: “2024”"),
    "hashes for live cells": ("###\n#..\n...", "Line 2: “#..”"),
    "bad header": ("x = three\n" + BODY, "Line 1: the header"),
    "bad position": ("#CXRLE Pos=here\n" + BODY, "Line 1: the position"),
    "endless run": ("999999999999o!", "Line 1: a run of 999,999,999,999"),
    "endless count": ("9" * 50_000 + "o$o!", "Line 1"),
    "too many cells": ("9999999o$" * 50 + "!", "Line 1: .*at most"),
    "spaces for dead cells": (" O\n  O\nOOO", "Line 2: this row is indented"),
    "bad plaintext": (".O\n..Q", "Line 2: “Q”"),
    "bad pair": ("#Life 1.06\n0 0\n1 two", "Line 3: “1 two”"),
    "node from the future": ("[M2]\n*$\n4 0 0 0 2", "Line 3: node 2 is used before"),
    "node of the wrong size": ("[M2]\n*$\n5 0 0 0 1", "Line 3: node 1 is the wrong size"),
    "wrong apgcode": ("xs5_33", "promises 5 cells"),
    "utf-16": (BODY.encode("utf-16"), "UTF-16"),
    "cut gzip": (gzip.compress(BODY.encode())[:-9], "cut short"),
    "gzip bomb": (gzip.compress(bytes(1 << 20)) * (LARGEST_FILE >> 16), "at most 32 MB"),
    "another game": ("#MCell 4.00\n#GAME Cyclic CA\n#L 3A", "Line 2: .*Cyclic CA"),
}


@pytest.mark.parametrize(("content", "message"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_line_and_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        read_pattern(content)


SCRAPS = re.split("(?<=[\n $,=])", "".join(t for t in GLIDERS.values() if isinstance(t, str)))


@given(st.lists(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3)), min_size=5, max_size=5))
def test_any_text_gives_a_pattern_or_a_clean_refusal(texts):
    for scraps in texts:
        try:
            pattern = read_pattern("".join(scraps))
        except InputError as error:
            assert len(str(error)) < 400  # noqa: PT017
        else:
            assert pattern.universe().population == pattern.cells.population
