"""Life as plainly as it can be written, for the engines to be compared with."""

from collections import Counter

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def world_of(cells):
    return {(x + n, y): state for x, y, length, state in cells.runs() for n in range(length)}


def next_world(world, rule, generation):
    """A world is a dict from (x, y) to any state but 0."""
    grid, table = rule.grid, rule.stored_table(generation)

    def wrapped(x, y):
        if grid.wraps and grid.width:
            x = (x - grid.left) % grid.width + grid.left
        if grid.wraps and grid.height:
            y = (y - grid.top) % grid.height + grid.top
        return x, y

    neighbourhoods = Counter()
    for (x, y), state in world.items():
        for place, (dx, dy) in enumerate(AROUND):
            neighbourhoods[wrapped(x - dx, y - dy)] += (state == 1) * (256 >> place)
    following = {}
    for point, neighbourhood in neighbourhoods.items():
        state = world.get(point, 0)
        if state < 2 and table >> neighbourhood & 1:
            following[point] = 1
        elif 0 < state < rule.states - 1:
            following[point] = state + 1
    return {point: state for point, state in following.items() if grid.clip((*point, 1, 1))}
