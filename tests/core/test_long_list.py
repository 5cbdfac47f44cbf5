"""A long list behaves as a plain one, and so gives the same maze."""

from gridarium.core import long_list
from gridarium.core.chance import Chance
from gridarium.maze import MazeSettings, make_maze


def test_it_agrees_with_a_plain_list(monkeypatch):
    monkeypatch.setattr(long_list, "_BLOCK", 4)
    ours, plain, chance = long_list.LongList(), [], Chance(1)
    for step in range(2000):
        if plain and chance.happens(0.7 if step // 200 % 2 else 0.35):
            index = chance.choice([-1, chance.between(-len(plain), len(plain) - 1)])
            del ours[index], plain[index]
        else:
            ours.append(step)
            plain.append(step)
        assert (len(ours), list(ours)) == (len(plain), plain)
        assert not plain or ours[-1] == plain[-1]


def test_a_growing_tree_is_the_same_on_either(monkeypatch):
    settings = MazeSettings("growing-tree", rows=20, columns=20)
    usual = make_maze(settings).openings
    monkeypatch.setattr(long_list, "_LONG", 0)
    monkeypatch.setattr(long_list, "_BLOCK", 8)
    assert make_maze(settings).openings == usual
