"""The controls around the cat's board."""

from dataclasses import replace
from datetime import date
from functools import cache, partial
from typing import TYPE_CHECKING

from gridarium.cat import PUZZLE_COUNT, CatSettings, puzzle
from gridarium.draw.palette import DARK, LIGHT
from gridarium.draw.svg import to_svg
from gridarium.pictures.cat.board import thumbnail
from gridarium.toys.cat import advice, words
from gridarium.toys.common import controls
from gridarium.toys.common.widgets import (
    Button,
    Card,
    Dialog,
    Field,
    Note,
    Panel,
    Readout,
    Row,
    Section,
    Shortcut,
    Widget,
)

if TYPE_CHECKING:
    from gridarium.toys.cat.toy import CatToy

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def cat_panel(toy: "CatToy") -> Panel:
    return Panel(
        toy.view.headline,
        status=_status(toy),
        tools=[
            _main_buttons(toy),
            _help_at_hand(toy),
            _modes(toy),
            *_choices(toy),
            *_search_switch(toy),
        ],
        drawer=[
            _coach(toy),
            _board_settings(toy),
            controls.share_section(toy, controls.setting_field(toy, "seed")),
        ],
        dialog=[_puzzle_list(toy)] if toy.showing_puzzles else [],
        shortcuts=_shortcuts(toy),
        cursor="pointer" if toy.view.hover else "default",
    )


def _status(toy: "CatToy") -> list[Widget]:
    settings, moves = toy.settings, str(len(toy.game.turns))
    par = [Readout("par", "Par", str(puzzle(settings.puzzle).par))] if settings.puzzle else []
    return [
        Readout("moves", "Moves" if toy.board.unaided else "Moves, helped", moves),
        *par,
        Readout("best", "Best", str(toy.scores.best(settings) or "–")),
    ]


def _main_buttons(toy: "CatToy") -> Row:
    """The large button is the likeliest thing to do next."""
    number, day, reset = toy.settings.puzzle, toy.settings.daily, controls.reset_button(toy)
    if not number and not day:
        first = [controls.new_button(toy, "New game"), reset]
    elif day and toy.game.over:
        first = [Button("result", "Copy result", partial(_share, toy, day), icon="copy"), reset]
    elif number and number < PUZZLE_COUNT and toy.game.board.trapped and _made_par(toy, number):
        onward = partial(_open_puzzle, toy, number + 1)
        first = [Button("onward", "Next puzzle", onward, icon="play"), reset]
    else:
        first = [replace(reset, label="Start again", compact=False)]
    first[0].primary = True
    return Row("buttons", [*first, *controls.undo_buttons(toy)])


def _made_par(toy: "CatToy", number: int) -> bool:
    return len(toy.game.turns) <= puzzle(number).par


def _help_at_hand(toy: "CatToy") -> Row:
    """The next things to ask. It is always one row, so that the controls under it stay put."""
    game, said = toy.game, toy.view.advice
    hint = Button("hint", "Hint", partial(_hint, toy), icon="hint")
    watch = Button("watch", "Replay", toy.watch_replay, icon="play")
    find_slip = partial(toy.ask, advice.find_slip)
    slip = Button("slip", "My mistake", find_slip, icon="search", keys=("m",))
    if toy.playback.playing:
        buttons = [Button("pause", "Pause", toy.stop, icon="pause")]
    elif toy.replay:
        buttons = [Button("pause", "Go on with the replay", toy.play, icon="play")]
    elif said.slip is not None:
        retry = partial(toy.rewind, said.slip)
        buttons = [replace(slip, label="Retry from there", act=retry, icon="back")]
    elif game.over:
        buttons = [watch, slip] if game.board.escaped else [watch]
    elif said.lost and game.turns:
        buttons = [hint, slip]
    elif said.words and not said.lost:
        which = Button("which", "Winning cells", partial(toy.ask, advice.list_winning))
        show = Button("show", "Show me", toy.play, icon="play")
        buttons = [hint if said.hint or said.winning else which, show]
    else:
        buttons = [
            hint,
            Button("verdict", "Can I win?", partial(toy.ask, advice.judge), icon="flag"),
        ]
    return Row("at-hand", buttons, "columns")


def _modes(toy: "CatToy") -> Row:
    listing = partial(setattr, toy, "showing_puzzles", True)
    buttons = [
        Button("puzzles", "Puzzles", listing, icon="book", keys=("p",)),
        Button("today", "Daily", partial(_open_daily, toy), icon="calendar", keys=("d",)),
    ]
    return Row("modes", buttons, "columns")


def _hint(toy: "CatToy") -> None:
    toy.ask(lambda game: advice.give_hint(game, toy.patience))


def _open_daily(toy: "CatToy") -> None:
    toy.change_setting("daily", date.today().isoformat())  # Pyodide has the browser's time zone.


def _share(toy: "CatToy", day: str) -> None:
    result = words.daily_result(toy.board, day)
    toy.page.copy(f"{result}\n{toy.page.address}#/cat?daily={day}", "Result copied.")


def _choices(toy: "CatToy") -> list[Widget]:
    settings, leave = toy.settings, controls.new_button(toy, "Back to free play")
    if number := settings.puzzle:
        steps = [
            Button(
                name,
                f"{name.title()} puzzle",
                partial(_open_puzzle, toy, other),
                icon=icon,
                keys=(key,),
                compact=True,
                enabled=1 <= other <= PUZZLE_COUNT,
            )
            for name, icon, key, other in (
                ("previous", "back", "[", number - 1),
                ("next", "step", "]", number + 1),
            )
        ]
        about = f"Puzzle {number} of {PUZZLE_COUNT}. Only one first move makes par."
        return [Row("puzzle-steps", [leave, *steps]), Note("mode", about, "quiet")]
    if settings.daily:
        about = "Everyone has this board and this cat on this date."
        return [Row("leave", [leave]), Note("mode", about, "quiet")]
    return [
        controls.setting_field(toy, "cat", style="segments"),
        Note("about-cat", words.CHARACTERS[settings.cat], "quiet"),
        controls.setting_field(toy, "difficulty", style="segments"),
        Note("about-board", words.BOARDS[settings.difficulty], "quiet"),
    ]


def _search_switch(toy: "CatToy") -> list[Widget]:
    shown = str(toy.showing_search).lower()
    switch = Field("search", "Show the cat’s search", shown, toy.show_search, style="switch")
    caption = Note("caption", words.SEARCHES[toy.settings.in_effect().cat], "quiet")
    return [switch, caption] if toy.showing_search else [switch]


def _coach(toy: "CatToy") -> Section:
    live = not toy.game.over
    ask = partial(toy.ask, advice.list_winning)
    winning = Button("winning", "Winning cells", ask, keys=("w",), enabled=live)
    play = replace(controls.play_button(toy, ("s",)), primary=False, enabled=live)
    if not (toy.playback.playing or toy.replay):
        play.label = "Show me"
    replay = Button("replay", "Replay", toy.watch_replay, icon="back", enabled=bool(toy.game.turns))
    return Section(
        "coach",
        "Coach",
        [
            Row("questions", [winning, replay], "columns"),
            Row(
                "playback",
                [play, controls.step_button(toy, enabled=live), controls.speed_slider(toy)],
            ),
            Note("no-best", "A game with the coach’s help or Undo sets no best.", "quiet"),
        ],
    )


def _board_settings(toy: "CatToy") -> Section:
    usual = f"{toy.settings.barrier_count}, as usual" if toy.settings.barriers is None else ""
    fields = [
        controls.setting_field(toy, "size", style="segments"),
        controls.setting_field(toy, "barriers", placeholder=usual),
    ]
    return Section("board-settings", "Size and barriers", fields)


def _puzzle_list(toy: "CatToy") -> Dialog:
    cards, solved = [], 0
    for number in range(1, PUZZLE_COUNT + 1):
        par, picture = _preview(number, toy.page.screen.dark)
        best = toy.scores.best(CatSettings(puzzle=number))
        made_par = best is not None and best <= par
        solved += made_par
        label = f"{number} ✓ solved" if made_par else str(number)
        opened, current = partial(_open_puzzle, toy, number), number == toy.settings.puzzle
        cards.append(Card(f"puzzle-{number}", label, opened, f"Trap it in {par}", picture, current))
    close = partial(setattr, toy, "showing_puzzles", False)
    title = f"Puzzles: {solved} of {PUZZLE_COUNT} solved"
    return Dialog("puzzle-list", title, close, [Row("puzzle-cards", cards, "gallery")])


@cache
def _preview(number: int, dark: bool) -> tuple[int, str]:
    chosen = puzzle(number)
    return chosen.par, to_svg(thumbnail(chosen.board), palette=DARK if dark else LIGHT)


def _open_puzzle(toy: "CatToy", number: int) -> None:
    toy.showing_puzzles = False
    toy.change_setting("puzzle", str(number))


def _shortcuts(toy: "CatToy") -> list[Shortcut]:
    view = toy.view

    def block() -> None:
        if view.cursor:
            toy.block(view.cursor)
        else:
            view.move_cursor(0, 0)

    questions = [
        Shortcut(("h",), "Hint", partial(_hint, toy)),
        Shortcut(("v",), "Can I win?", partial(toy.ask, advice.judge)),
    ]
    return [
        *([] if toy.game.over else questions),
        *(
            Shortcut((f"Arrow{name}",), "Move the cursor", partial(view.move_cursor, *way))
            for name, way in ARROWS.items()
        ),
        Shortcut(("c",), "Cursor to the cat", view.cursor_to_cat),
        Shortcut(("Enter", "Space"), "Block the cell under the cursor", block),
    ]
