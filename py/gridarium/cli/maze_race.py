"""`gridarium maze --race`: every solver on the same mazes."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from gridarium.cli.files import chosen_format, write_output
from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.maze import Maze
from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import Solver


def write_race(arguments: argparse.Namespace, mazes: Iterable[Maze], own: Solver | None) -> None:
    form = chosen_format(arguments, "lines", {"txt": "lines", "jsonl": "json"})
    if form not in ("lines", "json"):
        raise InputError(f"A race is written as a table or as JSON, not as {form}.")
    for flag in "heat", "full-width", "book", "names":
        if vars(arguments).get(flag.replace("-", "_")):
            raise InputError(f"--{flag} does not work with a race.")
    entrants = [own] if own else []
    races = ((maze.settings.seed, finish(Race(maze, entrants).finishing())) for maze in mazes)
    write_output(arguments.output, (_json_lines if form == "json" else _table)(races))


def _json_lines(races: Iterable[tuple[int, Race]]) -> Iterator[str]:
    for seed, race in races:
        solvers = [
            {
                "name": runner.solver,
                "place": race.place(runner),
                "steps": runner.steps,
                "visited": runner.visited,
                "length": len(runner.path or ()),
            }
            for runner in race.runners
        ]
        yield json.dumps({"seed": seed, "race": solvers}) + "\n"


def _table(races: Iterable[tuple[int, Race]]) -> Iterator[str]:
    """A table of each solver's wins and mean figures.

    Its mean path counts only the paths it found.
    """
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for _, race in races:
        for runner in race.runners:
            total, length = totals[runner.solver], len(runner.path or ())
            total.update(mazes=1, wins=race.place(runner) == 1, solved=length > 0)
            total.update(steps=runner.steps, visited=runner.visited, length=length)
    width = max(map(len, totals))

    def row(name: str, *figures: object) -> str:
        return name.ljust(width) + "".join(f"{figure:>9}" for figure in figures) + "\n"

    yield row("Solver", "Wins", "Solved", "Steps", "Visited", "Path")
    for name, total in sorted(totals.items(), key=lambda it: (-it[1]["wins"], it[1]["steps"])):
        steps, visited = (round(total[figure] / total["mazes"]) for figure in ("steps", "visited"))
        path = round(total["length"] / total["solved"]) if total["solved"] else "-"
        yield row(name, int(total["wins"]), int(total["solved"]), steps, visited, path)
