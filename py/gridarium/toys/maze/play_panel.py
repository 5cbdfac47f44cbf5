"""The controls round a maze in Play."""

from dataclasses import replace
from functools import partial

from gridarium.maze.play.rounds import LAST_STAGE, Round
from gridarium.maze.play.walk import Walk
from gridarium.toys.common import controls, sounds
from gridarium.toys.common.bookmark import today
from gridarium.toys.common.calendar import calendar, calendar_button, daily_label
from gridarium.toys.common.panel import Panel, Tab
from gridarium.toys.common.stars import as_stars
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
    course = view.playout.course if view.playout.growth.finished else None
    figures += [Readout("par", "Par", f"{course.par:,}", str(course.par))] if course else []
    figures += [Readout("best", "Best", clock(best, exact=True))] if best is not None else []
    again = Walked(Trail())
    ways = [
        Button("today", daily_label(game.dailies), partial(game.daily, played), keys=("d",)),
        replace(calendar_button(game.dailies), icon=""),
        Button(
            "lantern",
            "Lantern",
            Lit(not played.lantern),
            keys=("l",),
            pressed=played.lantern or view.board.is_dark,
            enabled=not view.board.is_dark,
        ),
    ]
    buttons = [
        _onward(view, played, won=won),
        controls.icon_button("again", "Start again", again, "r", icon="reset", enabled=moves > 0),
        Button("leave", "Leave", game.leave, icon="close"),
    ]
    streak = game.dailies.streak_in_words()
    first = [
        Row("rounds", ways, "columns"),
        *([Note("daily-streak", f"{streak}.", "quiet")] if streak else []),
        sounds.switch(view.page),
    ]
    return Panel(
        _headline(view, played),
        status=figures,
        main=[*_result(view, played), *buttons],
        tabs=[Tab("play", "Play", [*first, _help(view), _bests(view, played)])],
        dialog=calendar(game.dailies, partial(game.daily, played)),
        shortcuts=steering(view),
        leave=game.leave,
        cursor="pointer",
    )


def _onward(view: MazeView, played: Round, *, won: bool) -> Button:
    if played.daily:
        return Button("next", "Stages", view.game.stage, icon="play")
    if not won:
        return Button("next", "Another", partial(view.game.stage, played.stage), icon="dice")
    harder = partial(view.game.stage, min(played.stage + 1, LAST_STAGE))
    return Button("next", "Next", harder, icon="play", keys=("Enter", "n"), primary=True)


def _headline(view: MazeView, played: Round) -> str:
    walk = view.walker.walk
    if not (walk and walk.won):
        return f"{played.name}. {_task(view)}"
    score = f"{_stars(view, walk)} You made it in {_score(walk)}"
    if not view.game.bests.counts(view.board):
        return f"{score} It sets no best, as it was helped or came in a link."
    return f"{score} A new best!" if view.game.new_best else score


def _task(view: MazeView) -> str:
    kept, walk = view.board.kept, view.walker.walk
    keys = len(kept.obstacles.locks) if kept and kept.obstacles else 0
    if left := keys - (walk.place.keys.bit_count() if walk else 0):
        return "Find the key." if keys == 1 else f"Find the keys: {left} to go."
    return instruction(view.board.settings)


def _stars(view: MazeView, walk: Walk) -> str:
    return as_stars(view.game.stars(view.board, walk))


def _score(walk: Walk) -> str:
    took, par = f"{clock(walk.seconds, exact=True)} and {walk.moves:,} steps", walk.course.par
    return f"{took}: par!" if walk.moves == par else f"{took}. Par is {par:,}."


def _result(view: MazeView, played: Round) -> list[Widget]:
    """The button that copies a daily's result, which gives the score and nothing of the way."""
    walk = view.walker.walk
    if not (played.daily and walk and walk.won):
        return []
    helped = "" if view.game.bests.counts(view.board) else " I had help."
    streak = view.game.dailies.streak_in_words() if played.daily == today() else ""
    lines = [
        f"{played.name} {_stars(view, walk)}",
        _score(walk) + helped,
        streak and f"{streak}.",
        f"{view.page.address}#/maze?daily={played.daily}",
    ]
    copy = partial(view.page.copy, "\n".join(filter(None, lines)), "Result copied.")
    return [Button("copy-result", "Copy result", copy, icon="copy", primary=True)]


def _bests(view: MazeView, played: Round) -> Section:
    bests = view.game.bests
    rows = [
        (
            each.name + ", by lantern" * each.lantern + ", as it used to be" * old,
            _stars_of(view, each, old=old) + clock(bests.seconds(each, old=old) or 0, exact=True),
        )
        for old in (False, True)
        for each in bests.finished(old=old)[:_MOST_BESTS_SHOWN]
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
    return Section("bests-section", "Stages and bests", [stage, table])


def _stars_of(view: MazeView, played: Round, *, old: bool) -> str:
    return "" if old else f"{as_stars(view.game.bests.stars(played.stage))} "


def _help(view: MazeView) -> Section:
    advice = "Drag along the passages, or tap a cell nearby."
    if not view.page.screen.touch:
        advice += " The arrow keys walk too, and with Shift they run to the next fork."
    if obstacles := view.board.kept and view.board.kept.obstacles:
        advice += " A key opens the door of its shape." * bool(obstacles.locks)
        advice += " Arrows can be passed only one way." * bool(obstacles.one_ways)
        advice += " On ice you slide until something stops you." * bool(obstacles.ice)
    advice += " Par is the fewest steps, and earns three stars. Being shown the way earns one."
    note = Note("play-note", advice, "quiet")
    show = Button("show-way", "Show the way", view.show_way, icon="search")
    return Section("play-help", "How to play", [note, show])
