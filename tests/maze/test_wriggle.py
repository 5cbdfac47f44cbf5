from functools import partial
from math import sqrt
from statistics import mean, stdev

import pytest

from gridarium.core.errors import InputError
from gridarium.maze import Growth, MazeSettings, make_maze, measure
from gridarium.maze.algorithms import wriggle
from tests.maze.checks import loops, plain

# The mean and standard deviation of the steps, the solution's cells and the percent of dead ends.
REFERENCE = {
    (30, 90, 40): [(625, 37), (1531, 215), (6.9, 0.6)],
    (10, 10, 400): [(26.6, 8.1), (81.8, 12.4), (9.2, 2.8)],
}


@pytest.mark.parametrize(("rows", "columns", "count"), REFERENCE)
def test_it_matches_the_reference_figures(rows, columns, count):
    samples = []
    for seed in range(count):
        maze = make_maze(MazeSettings(rows=rows, columns=columns, seed=seed))
        figures = measure(maze)
        samples.append((maze.steps, figures.solution, 100 * figures.dead_ends / rows / columns))
    expected = REFERENCE[rows, columns, count]
    for ours, (centre, spread) in zip(zip(*samples, strict=True), expected, strict=True):
        assert abs(mean(ours) - centre) < 4 * spread / sqrt(count)
        assert 0.6 < stdev(ours) / spread < 1.4


def test_it_starts_from_the_classic_route():
    maze = Growth(MazeSettings(rows=6, columns=3)).maze
    route = [(5, 0), (4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]
    assert [maze.grid.place(cell) for cell in maze.solution()] == route
    assert (maze.steps, sum(maze.used)) == (0, len(route))


def test_it_is_solvable_and_free_of_loops_after_every_step():
    growth = Growth(MazeSettings(rows=12, columns=12, seed=4))
    while not growth.finished:
        growth.advance(1)
        maze = growth.maze
        assert maze.solution()
        assert sum(len(maze.passages(cell)) for cell in maze.grid.cells) == 2 * sum(maze.used) - 2


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 9), (9, 1)])
def test_a_corridor_takes_no_steps(rows, columns):
    assert make_maze(MazeSettings(rows=rows, columns=columns)).steps == 0


@pytest.mark.parametrize("plans", [[(wriggle.bulge, 1)], [], [(wriggle.invade, 0)]])
def test_plans_that_stall_end_with_a_message(plans):
    with pytest.raises(InputError, match="stopped making progress"):
        make_maze(MazeSettings(rows=9, columns=9), partial(wriggle.generate, plans=plans))


def test_the_rarest_invade_still_finishes():
    assert loops(plain(make_maze(MazeSettings(rows=15, columns=15, invade=1, bulge=100)))) == 0


def test_a_programmer_can_supply_a_plan_a_route_and_an_ending():
    def drop(site):
        for cell in list(site.cells):
            if cell + 5 in site.maze.unused_neighbours(cell):
                site.dig(cell, cell + 5)

    mine = partial(
        wriggle.generate,
        plans=[(drop, 1)],
        first_route=lambda maze: maze.grid.row(0),
        finished=lambda site: site.unused <= 10,
    )
    maze = make_maze(MazeSettings(rows=6, columns=5), mine)
    assert (maze.steps, list(maze.used)) == (3, [1] * 20 + [0] * 10)
