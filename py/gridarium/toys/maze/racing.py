"""The controls and words of a race of solvers."""

from functools import partial

from gridarium.maze.solving.race import Race
from gridarium.maze.solving.solvers import Solving
from gridarium.pictures.maze.race import standing
from gridarium.toys.common.widgets import Button, Table, Widget
from gridarium.toys.maze.view import MazeView


def button(view: MazeView) -> Button:
    if not view.playout.race:
        return Button("race", "Race", view.race, pressed=False)
    leave = partial(view.solve, view.solver) if view.own_solver else view.hide_solver
    return Button("race", "Race", leave, pressed=True)


def headline(race: Race) -> str:
    winners = [runner for runner in race.runners if race.place(runner) == 1]
    if not winners:
        return "No solver found the way out." if race.finished else "The fewest steps will win."
    *others, last = (runner.label for runner in winners)
    names = f"{', '.join(others)} and {last} tie" if others else f"{last} wins"
    return f"{names}, in {winners[0].steps:,} steps."


def results(view: MazeView) -> list[Widget]:
    race = view.playout.race
    if not (race and race.finished):
        return []
    order = sorted(race.runners, key=lambda runner: (not runner.path, runner.steps))
    rows = [(f"{runner.label}, {standing(race, runner)}", _result(runner)) for runner in order]
    return [Table("race-results", rows)]


def _result(runner: Solving) -> str:
    path = f"a path of {len(runner.path):,}" if runner.path else "no path"
    return f"{runner.steps:,} steps, {path}"
