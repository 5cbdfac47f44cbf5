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


def naive_figures(pattern, period):
    """An oscillator's figures by their names, and the period of each cell."""
    worlds = [world_of(pattern.cells)]
    for age in range(period):
        worlds.append(next_world(worlds[-1], pattern.rule, pattern.generation + age))
    histories = {
        cell: [world.get(cell, 0) for world in worlds[1:]] for cell in set().union(*worlds)
    }
    divisors = [n for n in range(1, period + 1) if period % n == 0]
    periods = {
        cell: next(n for n in divisors if states[n:] + states[:n] == states)
        for cell, states in histories.items()
    }

    def placed(world):
        left, top = min(x for x, _ in world), min(y for _, y in world)
        return {(x - left, y - top): state for (x, y), state in world.items()}

    images = [
        placed({(i * x, j * y)[::order]: state for (x, y), state in worlds[0].items()})
        for i in (1, -1)
        for j in (1, -1)
        for order in (1, -1)
    ]
    rotor = sum(own > 1 for own in periods.values())
    changes = sum(
        a != b for it in histories.values() for a, b in zip(it, it[1:] + it[:1], strict=True)
    )
    figures = {
        "mod": next(age for age in range(1, period + 1) if placed(worlds[age]) in images),
        "heat": changes / period,
        "rotor": rotor,
        "stator": len(periods) - rotor,
        "volatility": rotor / len(periods),
        "strict_volatility": sum(1 < own == period for own in periods.values()) / len(periods),
    }
    return figures, periods
