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
        tools=[_main_buttons(toy), *_outcome(toy), *_choices(toy), *_search_switch(toy)],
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
    new = controls.new_button(toy, "New game", primary=True)
    return Row("buttons", [new, controls.reset_button(toy), *controls.undo_buttons(toy)])


def _outcome(toy: "CatToy") -> list[Widget]:
    """Hint and its neighbours during a game; at its end, what to do next."""
    game, slip, day = toy.game, toy.view.advice.slip, toy.settings.daily
    buttons = []
    if not game.over:
        buttons.append(Button("hint", "Hint", partial(_hint, toy), icon="hint", keys=("h",)))
    if slip is not None:
        retry = partial(toy.rewind, slip)
        buttons.append(Button("slip", "Retry from there", retry, icon="back", keys=("m",)))
    elif game.turns and (game.board.escaped or toy.view.advice.lost):
        find = partial(toy.ask, advice.find_slip)
        buttons.append(Button("slip", "Find my mistake", find, icon="search", keys=("m",)))
    if game.over and day:
        buttons.append(Button("result", "Copy result", partial(_share, toy, day), icon="copy"))
    if game.board.trapped:
        buttons.append(Button("watch", "Replay", toy.watch_replay, icon="play"))
    listing = partial(setattr, toy, "showing_puzzles", True)
    modes = [
        Button("puzzles", "Puzzles", listing, icon="book", keys=("p",)),
        Button("today", "Daily", partial(_open_daily, toy), icon="calendar", keys=("d",)),
    ]
    return [Row("outcome", [*buttons, *modes])]


def _hint(toy: "CatToy") -> None:
    toy.ask(lambda game: advice.give_hint(game, toy.patience))


def _open_daily(toy: "CatToy") -> None:
    toy.change_setting("daily", date.today().isoformat())  # Pyodide has the browser's time zone.


def _share(toy: "CatToy", day: str) -> None:
    result = words.daily_result(toy.game, day, unaided=toy.board.unaided)
    toy.page.copy(f"{result}\n{toy.page.address}#/cat?daily={day}", "Result copied.")


def _choices(toy: "CatToy") -> list[Widget]:
    if number := toy.settings.puzzle:
        steps = [
            Button(
                name,
                f"{name.title()} puzzle",
                partial(_open_puzzle, toy, other),
                keys=(key,),
                enabled=1 <= other <= PUZZLE_COUNT,
                primary=name == "next" and toy.game.board.trapped,
            )
            for name, key, other in (("previous", "[", number - 1), ("next", "]", number + 1))
        ]
        where = f"Puzzle {number} of {PUZZLE_COUNT}. New game goes back to free play."
        return [Row("puzzle-steps", steps, "columns"), Note("mode", where, "quiet")]
    if toy.settings.daily:
        about = "Everyone has this board and cat on this date. New game goes back to free play."
        return [Note("mode", about, "quiet")]
    return [
        controls.setting_field(toy, "cat", style="segments"),
        controls.setting_field(toy, "difficulty", style="segments"),
    ]


def _search_switch(toy: "CatToy") -> list[Widget]:
    shown = str(toy.showing_search).lower()
    captions = words.SEARCHES if toy.showing_search else words.CHARACTERS
    return [
        Field("search", "Show the cat’s search", shown, toy.show_search, style="switch"),
        Note("caption", captions[toy.settings.in_effect().cat], "quiet"),
    ]


def _coach(toy: "CatToy") -> Section:
    live = not toy.game.over
    questions = [
        Button(name, label, partial(toy.ask, question), keys=(key,), enabled=live)
        for name, label, key, question in (
            ("verdict", "Can I still win?", "v", advice.judge),
            ("winning", "Winning cells", "w", advice.list_winning),
        )
    ]
    play = replace(controls.play_button(toy, ("s",)), primary=False, enabled=live)
    if not (toy.playback.playing or toy.replay):
        play.label = "Show me"
    replay = Button("replay", "Replay", toy.watch_replay, icon="back", enabled=bool(toy.game.turns))
    return Section(
        "coach",
        "Coach",
        [
            Row("questions", questions, "columns"),
            Row("playback", [play, controls.step_button(toy, enabled=live), replay]),
            controls.speed_slider(toy),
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
    cards = []
    for number in range(1, PUZZLE_COUNT + 1):
        par, picture = _preview(number, toy.page.screen.dark)
        best = toy.scores.best(CatSettings(puzzle=number))
        label = f"{number} ✓ solved" if best and best <= par else str(number)
        opened, current = partial(_open_puzzle, toy, number), number == toy.settings.puzzle
        cards.append(Card(f"puzzle-{number}", label, opened, f"Trap it in {par}", picture, current))
    close = partial(setattr, toy, "showing_puzzles", False)
    return Dialog("puzzle-list", "Puzzles", close, [Row("puzzle-cards", cards, "gallery")])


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

    return [
        *(
            Shortcut((f"Arrow{name}",), f"Cursor {name.lower()}", partial(view.move_cursor, *way))
            for name, way in ARROWS.items()
        ),
        Shortcut(("c",), "Cursor to the cat", view.cursor_to_cat),
        Shortcut(("Enter", "Space"), "Block the cell under the cursor", block),
    ]
