"""Laying bridges, ice, locks and one-way passages in a finished maze, whose walls may change."""

from dataclasses import replace
from itertools import pairwise

from gridarium.core.chance import Chance
from gridarium.core.search import distances, downhill
from gridarium.maze.finishing.weave import weave
from gridarium.maze.formats.kept import Obstacles
from gridarium.maze.grid import Cell
from gridarium.maze.maze import Maze
from gridarium.maze.play.course import Course

_TRIES = 12
_BRIDGES = 0.5  # The share of the places with room for a bridge that get one.
_POND = 2  # The cells from the middle of a pond to its edge.
_OPEN_ICE = 0.6  # The share of the walls in a pond that are taken away.
_SHORTEST_ROUNDABOUT = 10


def add_bridges(maze: Maze, chance: Chance) -> None:
    """Weave the maze round its answer, which crossings would otherwise cut short."""
    maze.settings, maze.route = replace(maze.settings, weave=_BRIDGES), maze.solution()
    maze.steps += len([*weave(maze, chance, _BRIDGES)])


def with_pond(maze: Maze, obstacles: Obstacles, chance: Chance) -> Obstacles:
    """Freeze a square across the answer, and thin out its walls, if that traps nobody."""
    grid, answer, walls = maze.grid, maze.solution(), bytes(maze.openings)
    for _ in range(_TRIES):
        row, column = grid.place(chance.choice(answer))
        around = range(-_POND, _POND + 1)
        pond = [grid.at(row + down, column + across) for down in around for across in around]
        if min(pond) < 0 or {maze.entrance, maze.exit, *obstacles.ice}.intersection(pond):
            continue
        for cell in pond:
            for other in grid.neighbours[cell]:
                if cell < other and other in pond and chance.happens(_OPEN_ICE):
                    maze.link(cell, other)
        frozen = replace(obstacles, ice=(*obstacles.ice, *pond))
        if Course(maze, frozen).is_fair:
            return frozen
        maze.openings[:] = walls
    return obstacles


def with_locks(maze: Maze, obstacles: Obstacles, chance: Chance, count: int) -> Obstacles:
    """Work back from the exit: shut the goal behind a door, whose key is then the goal.

    Each key lies in a dead end far from its door, so the walk crosses the maze again and again.
    """
    goal, shut = maze.exit, set[Cell]()

    def ways(cell: Cell) -> list[Cell]:
        return [other for other in maze.passages(cell) if other not in shut]

    for _ in range(count):
        way = downhill(goal, distances([maze.entrance], ways), ways)
        for behind, before in chance.shuffled(pairwise(way[1 : 3 + len(way) // 12])):
            if {behind, before} & {*obstacles.ice, *maze.tunnels}:
                continue
            shut.add(behind)
            reached = distances([before], ways)
            dead_ends = [
                cell
                for cell in reached
                if len(maze.passages(cell)) == 1 and cell not in (*obstacles.ice, *way)
            ]
            if dead_ends and maze.entrance in reached and goal not in reached:
                goal = chance.choice(dead_ends[-1 - len(dead_ends) // 8 :])
                obstacles = replace(obstacles, locks=((goal, before, behind), *obstacles.locks))
                break
            shut.remove(behind)
    return obstacles


def with_roundabouts(maze: Maze, obstacles: Obstacles, chance: Chance, count: int) -> Obstacles:
    """Make loops that can be walked only one way round. A wrong turn into one leads far back."""
    grid, one_ways = maze.grid, list(obstacles.one_ways)
    taken = {maze.entrance, maze.exit, *maze.tunnels, *obstacles.ice}
    taken |= {cell for lock in obstacles.locks for cell in lock}
    barred = {maze.exit, *obstacles.ice, *(behind for _, _, behind in obstacles.locks)}
    depth = distances([maze.entrance], maze.passages)

    def leading_to(cell: Cell) -> list[Cell]:
        return [it for it in maze.passages(cell) if it not in barred and (cell, it) not in one_ways]

    def leading_from(cell: Cell) -> list[Cell]:
        return [it for it in maze.passages(cell) if (it, cell) not in one_ways]

    walls = [
        (far, near)
        for far in grid.cells
        for near in grid.neighbours[far]
        if depth[far] - depth[near] >= _SHORTEST_ROUNDABOUT
    ]
    for far, near in chance.shuffled(walls)[: _TRIES * count]:
        if len(one_ways) == 2 * count or {far, near} & taken:
            continue
        steps = distances([far], leading_to)
        if steps.get(near, 0) < _SHORTEST_ROUNDABOUT:
            continue
        loop = pairwise(downhill(near, steps, leading_from)[1:-1])
        if free := [pair for pair in loop if not taken.intersection(pair)]:
            maze.link(far, near)
            one_ways += (far, near), chance.choice(free)
            taken.update(*one_ways[-2:])
    return replace(obstacles, one_ways=tuple(one_ways))
