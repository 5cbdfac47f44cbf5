import io
import zipfile

import numpy as np
import pytest

from gridarium.core.errors import InputError
from gridarium.life import Cells, Pattern, parse_rule, read_pattern, write_pattern
from gridarium.life.rules import MissingRuleError, in_folders
from tests.life.families.test_counts import in_golly

HEAD = "@RULE Fall\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
FALL = HEAD + "var a={1,2}\nvar b={0,a}\n0,a,0,b,0,a # It falls.\na,0,0,0,0,0\n"
LOOKS = "@NAMES\n1 sand\n@COLORS\n0 0 255  255 0 0 blue to red\n0 1 2 3\n9 9 9 9\n@ICONS\ncircles\n"
GRAIN = "x = 1, y = 1, rule = Fall\nB!\n"
TREE = "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"
TREE += "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"


def fall(text):
    return parse_rule("Fall", {"Fall": text}.get)


SYMMETRIES = {
    "vonNeumann": (4, ["none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"]),
    "Moore": (8, ["rotate4", "rotate8", "rotate8reflect", "reflect_horizontal", "permute"]),
    "hexagonal": (6, ["rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"]),
    "oneDimensional": (2, ["none", "reflect"]),
}


@pytest.mark.parametrize("neighbourhood", SYMMETRIES)
def test_random_tables_run_as_in_golly(neighbourhood, tmp_path):
    chance, (count, symmetries) = np.random.default_rng(3), SYMMETRIES[neighbourhood]
    words = ["0", "0", "1", "2", "a", "b", *(f"any{n}" for n in range(8))]
    for symmetry in symmetries:
        lines = [f"@RULE Fall\n@TABLE\nn_states:4\nneighborhood:{neighbourhood}"]
        lines += [f"symmetries:{symmetry}", "var a={3,1}", "var b={0,2,a}"]
        lines += [f"var any{n}={{b}}" for n in range(8)]
        for _ in range(12):
            inputs = [chance.choice(["1", "2", "a"]), *chance.choice(words, count)]
            lines.append(",".join([*inputs, chance.choice([*inputs, "0", "3"])]))
        (tmp_path / "Fall.rule").write_text("\n".join(lines) + "\n")
        cells = Cells.from_array(chance.integers(0, 4, (30, 30), np.uint8))
        pattern = Pattern(cells, parse_rule("Fall", in_folders(tmp_path)))
        for kind in ("rle", "mc"):
            (saved := tmp_path / f"ours.{kind}").write_text(write_pattern(pattern, kind))
            theirs = in_golly(saved, 2, "RuleLoader", tmp_path, "-s", f"{tmp_path}/")
            assert pattern.centred().cells != pattern.after(2).centred().cells == theirs, symmetry


def zipped(**files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name.replace("_", "."), text)
    return content.getvalue()


WITH_THEIR_RULE = {
    "below": GRAIN + FALL,
    "above": FALL + GRAIN,
    "with windows line ends": (GRAIN + "\n" + FALL).replace("\n", "\r\n"),
    "in a forum": f"[code]{FALL}[/code]\n[code]{GRAIN}[/code]",
    "in a zip": zipped(grain_rle=GRAIN, Fall_rule=FALL, readme_txt="Hello"),
}


@pytest.mark.parametrize("content", WITH_THEIR_RULE.values(), ids=WITH_THEIR_RULE)
def test_a_rule_comes_with_its_pattern(content):
    assert list(read_pattern(content).after(5).cells.runs()) == [(0, 5, 1, 2)]


@pytest.mark.parametrize("kind", ["rle", "mc"])
def test_a_saved_file_holds_its_rule(kind):
    pattern = read_pattern("x = 1, y = 1, rule = Fall:T9,9\nA!\n" + TREE + LOOKS)
    assert list(pattern.after(2).cells.points()) == [(0, 2)]
    assert read_pattern(write_pattern(pattern, kind)) == pattern
    assert "circles" not in write_pattern(pattern, kind)


def test_a_rule_is_looked_for_in_folders_with_the_looks_of_its_kin(tmp_path):
    (tmp_path / "sand-1.RULE").write_bytes(b"\xef\xbb\xbf" + FALL.encode() + b"# Ren\xe9\r\n")
    (tmp_path / "Sand-shared.rule").write_text("@RULE Sand-shared\n" + LOOKS)
    rule = parse_rule("Sand-1", in_folders(tmp_path / "nowhere", tmp_path))
    assert (rule.name, rule.state_names) == ("Sand-1", ("", "sand", ""))
    assert rule.colours == {0: (1, 2, 3), 1: (0, 0, 255), 2: (255, 0, 0)}


def test_a_file_outranks_a_common_name_but_not_a_notation():
    assert [parse_rule(name, lambda _: FALL).states for name in ("DryLife", "LifeHistory")] == [
        3,
        7,
    ]


def test_a_missing_rule_is_named_with_how_to_supply_it():
    with pytest.raises(MissingRuleError, match=r"Fall\.rule.*drop.*--rules"):
        read_pattern(GRAIN)


MANY = HEAD.replace(":3", ":256") + f"var a={{{','.join(map(str, range(256)))}}}\n"
WRONG = {
    "few entries": (FALL + "0,1,2\n", "line 11 .*6 entries, not 3"),
    "unknown variable": (HEAD + "\n0,q,0,0,0,1\n", "line 8 .*“q”"),
    "high state": (LOOKS + HEAD + "000031\n", "line 15 .*no state 3"),
    "loose result": (FALL + "0,0,0,0,1,b\n", "line 11 .*one of the inputs"),
    "no states": (FALL.replace("n_states:3\n", ""), "n_states"),
    "symmetry": (FALL.replace("none", "rotate3"), "line 6 .*rotate3"),
    "neighbourhood": (FALL.replace("vonNeumann", "Margolus"), "line 5 .*Moore"),
    "filling space": (HEAD + "000001\n", "empty space"),
    "cut tree": (TREE[:-6], "line 13 .*cut short"),
    "tree with a loop": (TREE.replace("3 3 3", "3 3 5"), "line 11 .*earlier"),
    "too large": (MANY + "var b={a}\nvar c={a}\na,b,c,a,b,c\n", "too large"),
}


@pytest.mark.parametrize(("text", "message"), WRONG.values(), ids=WRONG)
def test_a_wrong_rule_is_reported_by_line(text, message):
    with pytest.raises(InputError, match=message):
        fall(text)


def test_a_zip_of_several_patterns_says_so():
    with pytest.raises(InputError, match="holds 2 patterns"):
        read_pattern(zipped(a_rle="o!", b_rle="2o!"))
