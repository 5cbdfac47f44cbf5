"""The maze's stages on a phone: how hard they are for the model player, and how soon they come."""

from statistics import mean
from time import perf_counter, process_time

from gridarium.core.chance import Chance
from gridarium.core.work import finish
from gridarium.maze.play.course import Course
from gridarium.maze.play.dealer import dealing
from gridarium.maze.play.model_player import effort
from gridarium.maze.play.rounds import LAST_STAGE, Round

PHONE = 11, 18
IN_THE_PAGE = f"""
from gridarium.core.work import finish
from gridarium.maze.play.dealer import dealing
from gridarium.maze.play.rounds import Round
finish(dealing(Round({{0}}), 1000 * {{0}}, {PHONE})) and 0
"""


def run(bench):
    rows = []
    with bench.visit("maze?stage=1") as visitor:
        for row, stages in figures():
            started = perf_counter()
            visitor.python(IN_THE_PAGE.format(stages[5]))
            rows.append([*row, f"{perf_counter() - started:.2f} s"])
    headings = ["Stages", "Par", "The model player’s steps", "Dealt in CPython", "In the page"]
    bench.table("The stages of Play", headings, rows)


def figures():
    """The model player has other luck here than the dealer gave it."""
    for first in range(0, LAST_STAGE, 10):
        stages, started = range(max(first, 1), first + 10), process_time()
        dealt = [finish(dealing(Round(stage), 1000 * stage, PHONE)) for stage in stages]
        seconds = (process_time() - started) / len(stages)
        courses = [Course(kept.maze(settings), kept.obstacles) for settings, kept in dealt]
        par = mean(course.par for course in courses)
        steps = mean(effort(course, Chance("bench"), 20) for course in courses)
        yield [f"{stages[0]}–{stages[-1]}", round(par), round(steps), f"{seconds:.2f} s"], stages
