"""The controls round a maze in Play."""

from dataclasses import replace
from functools import partial

from gridarium.maze.play.rounds import LAST_STAGE, Round
from gridarium.maze.play.walk import Walk
from gridarium.toys.common import controls
from gridarium.toys.common.panel import Panel, Tab
from gridarium.toys.common.widgets import Button, Note, Readout, Row, Section, Table, Widget
from gridarium.toys.maze.steering import steering
from gridarium.toys.maze.toy import Lit, Trail, Walked
from gridarium.toys.maze.view import MazeView
from gridarium.toys.maze.words import clock, instruction

_MOST_BESTS_SHOWN = 20


def play_panel(view: MazeView, played: Round) -> Panel:
    game, walk = view.game, view.walker.walk
    won, best = bool(walk and walk.won), game.bests.on(view.board)
    seconds, moves = (walk.seconds, walk.moves) if walk else (0, 0)
    figures = [
        Readout("time", "Time", clock(seconds, exact=won)),
        Readout("moves", "Steps", f"{moves:,}", str(moves)),
    ]
    figures += [Readout("best", "Best", clock(best, exact=True))] if best is not None else []
    again = Walked(Trail())
    ways = [
        Button("today", "Daily", partial(game.daily, played), icon="calendar", keys=("d",)),
        Button(
            "lantern",
            "Lantern",
            Lit(not played.lantern),
            icon="hint",
            keys=("l",),
            pressed=played.lantern,
        ),
    ]
    buttons = [
        _onward(view, played, won=won),
        controls.icon_button("again", "Start again", again, "r", icon="reset", enabled=moves > 0),
        Button("leave", "Leave", game.leave, icon="close"),
    ]
    first = [Row("rounds", [*ways, *_result(view, played)], "columns")]
    return Panel(
        _headline(view, played),
        status=figures,
        main=buttons,
        tabs=[Tab("play", "Play", [*first, _help(view), _bests(view, played)])],
        shortcuts=steering(view),
        leave=game.leave,
        cursor="pointer",
    )


def _onward(view: MazeView, played: Round, *, won: bool) -> Button:
    if played.daily:
        return Button("next", "Stages", view.game.stage, icon="play", primary=won)
    if not won:
        return Button("next", "Another", partial(view.game.stage, played.stage), icon="dice")
    harder = partial(view.game.stage, min(played.stage + 1, LAST_STAGE))
    return Button("next", "Next", harder, icon="play", keys=("Enter", "n"), primary=True)


def _headline(view: MazeView, played: Round) -> str:
    walk = view.walker.walk
    if not (walk and walk.won):
        return f"{played.name}. {instruction(view.board.settings)}"
    if not view.game.bests.counts(view.board):
        return f"{_score(walk)} It sets no best, as it was helped or came in a link."
    return f"{_score(walk)} A new best!" if view.game.new_best else _score(walk)


def _score(walk: Walk) -> str:
    shortest = walk.course.par
    took = f"{clock(walk.seconds, exact=True)} and {walk.moves:,} steps"
    if walk.moves == shortest:
        return f"You made it in {took}: the shortest way!"
    return f"You made it in {took}. The shortest way takes {shortest:,}."


def _result(view: MazeView, played: Round) -> list[Widget]:
    walk = view.walker.walk
    if not (played.daily and walk and walk.won):
        return []
    score = _score(walk).replace("You", "I")
    helped = "" if view.game.bests.counts(view.board) else " I had help."
    text = f"{played.name}. {score}{helped}\n{view.page.address}#/maze?daily={played.daily}"
    copy = partial(view.page.copy, text, "Result copied.")
    return [Button("copy-result", "Copy result", copy, icon="copy")]


def _bests(view: MazeView, played: Round) -> Section:
    bests = view.game.bests
    rows = [
        (each.name + ", by lantern" * each.lantern, clock(bests.seconds(each) or 0, exact=True))
        for each in bests.finished()[:_MOST_BESTS_SHOWN]
    ]
    stage = controls.setting_field(
        replace(played, stage=bests.next_stage()) if played.daily else played,
        "stage",
        lambda texts: view.game.stage(Round.parse(texts).stage),
        label="Go to stage",
    )
    table = (
        Table("bests", rows) if rows else Note("no-bests", "Finish a maze to set a time.", "quiet")
    )
    return Section("bests-section", "Stages and best times", [stage, table])


def _help(view: MazeView) -> Section:
    advice = "Drag along the passages, or tap a cell nearby."
    if not view.page.screen.touch:
        advice += " The arrow keys walk too, and with Shift they run to the next fork."
    note = Note("play-note", f"{advice} Being shown the way sets no best.", "quiet")
    show = Button("show-way", "Show the way", view.show_way, icon="search")
    return Section("play-help", "Stuck?", [note, show])
