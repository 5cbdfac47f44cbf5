"""The controls around the cat's board."""

from dataclasses import replace
from functools import cache, partial

from gridarium.cat import PUZZLE_COUNT, CatSettings, ladder, puzzle
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.pictures.cat.board import thumbnail
from gridarium.toys.cat import words
from gridarium.toys.cat.toy import Rewind
from gridarium.toys.cat.view import CatView
from gridarium.toys.common import controls
from gridarium.toys.common.actions import Command, Set, Status, reseed
from gridarium.toys.common.controls import ARROWS, icon_button, setting_field
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Dialog,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Shortcut,
    Widget,
)
from gridarium.workshop.cat import BOARDS

CLASSIC = {"cat": "classic", "difficulty": "random", "size": "9", "barriers": ""}


def cat_panel(view: CatView, status: Status) -> Panel:
    modes = [
        Button("puzzles", "Puzzles", partial(_list_puzzles, view, True), icon="book", keys=("p",)),
        Button("today", "Daily", view.daily, icon="calendar", keys=("d",)),
        Button("classic", "Classic", lambda: _new(CLASSIC)),
    ]
    match = Button(
        "match", f"Match it against the solver on {BOARDS} boards", view.match, icon="flag"
    )
    return Panel(
        view.display.headline,
        status=_figures(view),
        tools=[
            *([match] if view.own_code else []),
            Row("buttons", [*_main_buttons(view), *controls.undo_buttons(status)]),
            Row("at-hand", _help_at_hand(view), "columns"),
            Row("modes", modes, "columns"),
            *_puzzle_or_daily(view.board.settings),
        ],
        drawer=[
            _cat_and_board(view),
            _coach(view),
            controls.share_section(setting_field(view.board.settings, "seed")),
        ],
        dialog=[_puzzle_list(view)] if view.showing_puzzles else [],
        shortcuts=_shortcuts(view),
        cursor="pointer" if view.display.hover else "default",
    )


def _figures(view: CatView) -> list[Widget]:
    settings, label = (
        view.board.settings,
        "Moves" if view.scores.unaided(view.board) else "Moves, helped",
    )
    return [
        Readout("moves", label, str(len(view.game.turns))),
        *([Readout("par", "Par", str(puzzle(settings.puzzle).par))] if settings.puzzle else []),
        *(
            []
            if view.own_code
            else [Readout("best", "Best", str(view.scores.best(settings) or "–"))]
        ),
    ]


def _main_buttons(view: CatView) -> list[Button]:
    """The large button is the likeliest thing to do next."""
    game, number, day = view.game, view.board.settings.puzzle, view.board.settings.daily
    reset = icon_button("reset", "Reset", Rewind(0), "r")
    if game.board.trapped and (fewer := ladder.harder(view.board.settings)):
        harder = partial(_new, {"barriers": str(fewer)})
        buttons = [Button("harder", "A harder board", harder, icon="play", keys=("n",)), reset]
    elif not number and not day:
        buttons = [controls.new_button("New game"), reset]
    elif day and game.over:
        buttons = [Button("result", "Copy result", partial(_share, view, day), icon="copy"), reset]
    elif (
        number
        and number < PUZZLE_COUNT
        and game.board.trapped
        and len(game.turns) <= puzzle(number).par
    ):
        buttons = [Button("onward", "Next puzzle", _puzzle(number + 1), icon="play"), reset]
    else:
        buttons = [replace(reset, label="Start again", compact=False)]
    buttons[0].primary = True
    return buttons


def _help_at_hand(view: CatView) -> list[Button]:
    """The next things to ask. It is always one row, so that the controls under it stay put."""
    game, said = view.game, view.display.advice
    hint = Button("hint", "Hint", partial(view.ask, view.coach.give_hint), icon="hint")
    watch = Button("watch", "Replay", view.watch_replay, icon="play")
    slip = Button(
        "slip", "My mistake", partial(view.ask, view.coach.find_slip), icon="search", keys=("m",)
    )
    if view.playback.playing:
        return [Button("pause", "Pause", Command.STOP, icon="pause")]
    if view.replayed is not None:
        return [Button("pause", "Go on with the replay", view.play, icon="play")]
    if said.slip is not None:
        return [
            replace(slip, label="Retry from there", act=partial(view.retry, said.slip), icon="back")
        ]
    if game.over:
        over_par = view.coach.par and len(game.turns) > view.coach.par
        return [watch, slip] if game.board.escaped or over_par else [watch]
    if view.shared and game.turns and not said.words:
        return [watch, hint]
    if said.lost and game.turns:
        return [hint, slip]
    if said.words and not said.lost:
        which = Button("which", "Winning cells", partial(view.ask, view.coach.list_winning))
        return [
            hint if said.hint or said.winning else which,
            Button("show", "Show me", view.play, icon="play"),
        ]
    return [hint, Button("verdict", "Can I win?", partial(view.ask, view.coach.judge), icon="flag")]


def _new(texts: dict[str, str]) -> Set:
    return Set({**reseed().texts, **texts})


def _puzzle(number: int) -> Set:
    return Set({"puzzle": str(number)})


def _share(view: CatView, day: str) -> None:
    result = view.daily_result(day)
    view.page.copy(f"{result}\n{view.page.address}#/cat?daily={day}", "Result copied.")


def _puzzle_or_daily(settings: CatSettings) -> list[Widget]:
    leave = controls.new_button("Back to free play")
    if number := settings.puzzle:
        steps = [
            icon_button(
                "previous",
                "Previous puzzle",
                _puzzle(number - 1),
                "[",
                icon="back",
                enabled=number > 1,
            ),
            icon_button(
                "next",
                "Next puzzle",
                _puzzle(number + 1),
                "]",
                icon="step",
                enabled=number < PUZZLE_COUNT,
            ),
        ]
        about = f"Puzzle {number} of {PUZZLE_COUNT}. Only one first move makes par."
        return [Row("puzzle-steps", [leave, *steps]), Note("mode", about, "quiet")]
    if settings.daily:
        about = "Everyone has this board and this cat on this date."
        return [Row("leave", [leave]), Note("mode", about, "quiet")]
    return []


def _search_switch(view: CatView) -> list[Widget]:
    switch = controls.switch(
        "search", "Show the cat’s search", view.showing_search, view.show_search
    )
    caption = Note("caption", words.SEARCHES[view.board.settings.in_effect().cat], "quiet")
    return [switch, caption] if view.showing_search else [switch]


def _coach(view: CatView) -> Section:
    live, ask = not view.game.over, partial(view.ask, view.coach.list_winning)
    winning = Button("winning", "Winning cells", ask, keys=("w",), enabled=live)
    replay = Button(
        "replay", "Replay", view.watch_replay, icon="back", enabled=bool(view.game.turns)
    )
    play = replace(controls.play_button(view, ("s",)), primary=False, enabled=live)
    if not view.playback.playing and view.replayed is None:
        play.label = "Show me"
    step = icon_button("step", "Step", view.step, ".", enabled=live)
    children = [
        Row("questions", [winning, replay], "columns"),
        Row("playback", [play, step, controls.speed_slider(view)]),
        *_search_switch(view),
        Note("no-best", "A game with the coach’s help or Undo sets no best.", "quiet"),
    ]
    return Section("coach", "Coach", children)


def _cat_and_board(view: CatView) -> Section:
    settings = view.board.settings
    usual = f"{settings.barrier_count}, as usual" if settings.barriers is None else ""
    fields: list[Widget] = [
        setting_field(settings, "cat", style="segments"),
        *([] if view.own_code else [Note("about-cat", words.CHARACTERS[settings.cat], "quiet")]),
        setting_field(settings, "difficulty", style="segments"),
        Note("about-board", words.BOARDS[settings.difficulty], "quiet"),
        setting_field(settings, "size", style="segments"),
        setting_field(settings, "barriers", placeholder=usual),
    ]
    if settings.puzzle or settings.daily:
        fields = [Note("fixed", "This board comes with its own cat.", "quiet")]
    return Section("board-settings", "Cat and board", fields)


def _list_puzzles(view: CatView, showing: bool) -> None:
    view.showing_puzzles = showing


def _puzzle_list(view: CatView) -> Dialog:
    cards, solved, close = [], 0, partial(_list_puzzles, view, False)
    for number in range(1, PUZZLE_COUNT + 1):
        par, picture = _preview(number, view.page.screen.dark)
        best = view.scores.best(CatSettings(puzzle=number))
        made_par = best is not None and best <= par
        solved += made_par
        first_unsolved = not made_par and solved == number - 1
        label = f"{number} ✓ solved" if made_par else str(number)
        current = number == view.board.settings.puzzle
        cards.append(
            Card(
                f"puzzle-{number}",
                label,
                [close, _puzzle(number)],
                f"Trap it in {par}",
                picture,
                current,
                focused=first_unsolved,
            )
        )
    title = f"Puzzles: {solved} of {PUZZLE_COUNT} solved"
    return Dialog("puzzle-list", title, close, [Row("puzzle-cards", cards, "gallery")])


@cache
def _preview(number: int, dark: bool) -> tuple[int, str]:
    chosen = puzzle(number)
    return chosen.par, to_svg(thumbnail(chosen.board), palette=DARK if dark else LIGHT)


def _shortcuts(view: CatView) -> list[Shortcut]:
    display = view.display
    block = (
        partial(view.block, display.cursor)
        if display.cursor
        else partial(display.move_cursor, 0, 0)
    )
    questions = [
        Shortcut(("h",), "Hint", partial(view.ask, view.coach.give_hint)),
        Shortcut(("v",), "Can I win?", partial(view.ask, view.coach.judge)),
    ]
    return [
        *([] if view.game.over else questions),
        *(
            Shortcut((f"Arrow{name}",), "Move the cursor", partial(display.move_cursor, *way))
            for name, way in ARROWS.items()
        ),
        Shortcut(("c",), "Cursor to the cat", display.cursor_to_cat),
        Shortcut(("Enter", "Space"), "Block the cell under the cursor", block),
    ]
