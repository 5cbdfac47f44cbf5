"""The controls around the cat's board."""

from dataclasses import replace
from functools import cache, partial

from gridarium.cat import PUZZLE_COUNT, CatSettings, ladder, puzzle
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.pictures.cat.board import thumbnail
from gridarium.toys.cat import words
from gridarium.toys.cat.toy import NewBoard, Rewind
from gridarium.toys.cat.view import CatView
from gridarium.toys.common import controls, sounds
from gridarium.toys.common.actions import Action, Command, Set, Status, reseed
from gridarium.toys.common.calendar import calendar, calendar_button, daily_label
from gridarium.toys.common.controls import ARROWS, icon_button, setting_field
from gridarium.toys.common.panel import Panel, Share, Tab
from gridarium.toys.common.stars import as_stars, stars_for
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Dialog,
    Note,
    Readout,
    Row,
    Shortcut,
    Widget,
)
from gridarium.workshop.cat import BOARDS

CLASSIC = {"cat": "classic", "difficulty": "random", "size": "9", "barriers": ""}


def cat_panel(view: CatView, status: Status) -> Panel:
    label = f"Match it against the solver on {BOARDS} boards"
    match = [Button("match", label, view.match, icon="flag")] * view.own_code
    return Panel(
        view.display.headline,
        status=_figures(view),
        main=[*_main_buttons(view), *_help_at_hand(view)],
        properties=[*match, *_puzzle_or_daily(view)],
        tabs=[Tab("play", "Play", [_ways_to_play(view)]), _set_up(view), _coach(view)],
        dialog=[
            *([_puzzle_list(view)] if view.showing_puzzles else []),
            *calendar(view.dailies, view.daily),
            *(view.printing.widgets(status) if view.printing else []),
        ],
        share=Share(elsewhere={"pdf": view.open_printing}),
        findable=[
            Button("print", "Print the puzzles", view.open_printing, icon="print"),
            *([] if view.board.settings.daily else [calendar_button(view.dailies)]),
        ],
        shortcuts=_shortcuts(view),
        cursor="pointer" if view.display.hover else "default",
    )


def _ways_to_play(view: CatView) -> Row:
    ways = {
        "puzzles": (
            "Puzzles",
            f"{PUZZLE_COUNT} boards, each with one best start",
            _list(view, True),
        ),
        "today": (
            daily_label(view.dailies),
            view.dailies.streak_in_words() or "One board a day, the same for everyone",
            view.daily,
        ),
        "classic": ("Classic", "Six random barriers, and no promises", lambda: _new(CLASSIC)),
    }
    dark = view.page.screen.dark
    cards = [
        Card(name, label, act, text, _preview(1 + n * (PUZZLE_COUNT - 1) // 2, dark)[1])
        for n, (name, (label, text, act)) in enumerate(ways.items())
    ]
    return Row("modes", cards, "stack")


def _figures(view: CatView) -> list[Widget]:
    settings, label = (
        view.board.settings,
        "Moves" if view.scores.unaided(view.board) else "Moves, helped",
    )
    return [
        Readout("moves", label, str(len(view.game.turns))),
        *([Readout("par", "Par", str(view.par))] if view.par else []),
        *(
            []
            if view.own_code
            else [Readout("best", "Best", str(view.scores.best(settings) or "–"))]
        ),
    ]


def _main_buttons(view: CatView) -> list[Button]:
    """The buttons on the board. The first is large, and is the likeliest thing to do next."""
    game, number, day = view.game, view.board.settings.puzzle, view.board.settings.daily
    reset = icon_button("reset", "Reset", Rewind(0), "r", shown=bool(game.turns))
    if game.board.trapped and (fewer := ladder.harder(view.board.settings)):
        harder = partial(_new, {"barriers": str(fewer)})
        buttons = [Button("harder", "A harder board", harder, icon="play", keys=("n",)), reset]
    elif not number and not day:
        buttons = [_new_button("New game"), reset]
    elif day and game.over:
        buttons = [
            Button("result", "Copy result", partial(view.copy_result, day), icon="copy"),
            reset,
        ]
    elif (
        number
        and number < PUZZLE_COUNT
        and game.board.trapped
        and len(game.turns) <= puzzle(number).par
    ):
        buttons = [Button("onward", "Next puzzle", _puzzle(number + 1), icon="play"), reset]
    else:
        buttons = [replace(reset, label="Start again", compact=False, shown=True)]
    buttons[0].primary = True
    return buttons


def _help_at_hand(view: CatView) -> list[Button]:
    """The coach's buttons on the board: the questions that the player is likeliest to ask next."""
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
    return NewBoard({**reseed().texts, **texts})


def _new_button(label: str) -> Button:
    return replace(controls.new_button(label), act=partial(_new, {}))


def _puzzle(number: int) -> Set:
    return Set({"puzzle": str(number)})


def _puzzle_or_daily(view: CatView) -> list[Widget]:
    settings = view.board.settings
    leave = _new_button("Back to free play")
    if number := settings.puzzle:
        heading = Note("which-puzzle", f"Puzzle {number} of {PUZZLE_COUNT}", "strong")
        more = number < PUZZLE_COUNT
        steps = [
            icon_button(
                "previous", "Previous puzzle", _puzzle(number - 1), "[", enabled=number > 1
            ),
            icon_button("next", "Next puzzle", _puzzle(number + 1), "]", enabled=more),
        ]
        about = Note("about-mode", "Only one first move makes par.", "quiet")
        return [Row("puzzle-steps", [heading, *steps]), about, leave]
    about = Note("about-mode", "Everyone has this board and this cat on this date.", "quiet")
    ways = Row("daily-ways", [calendar_button(view.dailies), leave])
    return [about, ways] if settings.daily else []


def _coach(view: CatView) -> Tab:
    live, ask = not view.game.over, partial(view.ask, view.coach.list_winning)
    winning = Button("winning", "Winning cells", ask, keys=("w",), enabled=live)
    replay = Button("replay", "Replay", view.watch_replay, icon="back")
    replay.enabled = bool(view.game.turns)
    play = replace(controls.play_button(view, ("s",)), primary=False, enabled=live)
    if not view.playback.playing and view.replayed is None:
        play.label = "Show me"
    step = Button("step", "One move", view.step, icon="step", keys=(".",), enabled=live)
    caption = Note("caption", words.SEARCHES[view.board.settings.in_effect().cat], "quiet")
    children = [
        Row("questions", [winning, replay], "columns"),
        Row("playback", [play, step], "columns"),
        controls.speed_slider(view),
        controls.switch("search", "Show the cat’s search", view.showing_search, view.show_search),
        *[caption] * view.showing_search,
        Note("no-best", "A game with the coach’s help or Undo sets no best.", "quiet"),
    ]
    return Tab("coach", "Coach", children)


def _set_up(view: CatView) -> Tab:
    settings = view.board.settings
    field, seed = partial(setting_field, settings), setting_field(settings, "seed")
    if settings.puzzle or settings.daily:
        fixed = Note("fixed", "This board comes with its own cat.", "quiet")
        return Tab("set-up", "Set up", [fixed, sounds.switch(view.page)], [seed])
    usual = f"{settings.barrier_count}, as usual" if settings.barriers is None else ""
    fields: list[Widget] = [
        field("cat", style="segments"),
        *([] if view.own_code else [Note("about-cat", words.CHARACTERS[settings.cat], "quiet")]),
        field("difficulty", style="segments"),
        Note("about-board", words.BOARDS[settings.difficulty], "quiet"),
        field("size", style="segments"),
        sounds.switch(view.page),
    ]
    numbers = Row("deal", [field("barriers", placeholder=usual), seed], "columns")
    return Tab("set-up", "Set up", fields, [numbers])


def _list(view: CatView, showing: bool) -> Action:
    return partial(setattr, view, "showing_puzzles", showing)


def _puzzle_list(view: CatView) -> Dialog:
    cards, solved, close = [], 0, _list(view, False)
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
                f"Trap it in {par}" + (f" {as_stars(stars_for(best, par))}" if best else ""),
                picture,
                current,
                focused=first_unsolved,
            )
        )
    title = f"Puzzles: {solved} of {PUZZLE_COUNT} solved"
    paper = Button("print-puzzles", "Print them", [close, view.open_printing], icon="print")
    children = [Row("puzzle-paper", [paper]), Row("puzzle-cards", cards, "gallery")]
    return Dialog("puzzle-list", title, close, children)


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
        Shortcut(("p",), "Puzzles", _list(view, True)),
        Shortcut(("d",), "Daily", view.daily),
        *([] if view.game.over else questions),
        *(
            Shortcut((f"Arrow{name}",), "Move the cursor", partial(display.move_cursor, *way))
            for name, way in ARROWS.items()
        ),
        Shortcut(("c",), "Cursor to the cat", display.cursor_to_cat),
        Shortcut(("Enter", "Space"), "Block the cell under the cursor", block),
    ]
