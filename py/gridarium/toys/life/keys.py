"""The keys whose buttons are not always there, or that have none.

Where Golly has a key for something, it is the same here, unless the browser needs it.
"""

from functools import partial

from gridarium.toys.common.widgets import Shortcut
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.runner import Runner
from gridarium.toys.life.transfer import Transfer

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
SCALES = {"1": 1, "2": 2, "4": 4, "8": 8, "6": 16}
PAN_PIXELS = 64


def shortcuts(toy: Runner, editor: Editor, transfer: Transfer) -> list[Shortcut]:
    return [*_running(toy, editor), *_looking(toy, editor), *_editing(editor, transfer)]


def _running(toy: Runner, editor: Editor) -> list[Shortcut]:
    def change_speed(by: int) -> None:
        place = toy.speeds.index(toy.playback.speed) + by
        toy.playback.speed = toy.speeds[min(max(place, 0), len(toy.speeds) - 1)]

    def escape() -> None:
        toy.stop()
        editor.let_go()

    return [
        Shortcut((".",), "Take one step of this speed’s size", toy.stride),
        Shortcut(("+", "="), "Faster", partial(change_speed, 1)),
        Shortcut(("-", "_"), "Slower", partial(change_speed, -1)),
        Shortcut(("Escape",), "Stop, and let go of the selection", escape),
    ]


def _looking(toy: Runner, editor: Editor) -> list[Shortcut]:
    view = toy.view

    def arrow(across: int, down: int) -> None:
        if editor.piece:
            editor.shove(across, down)
        else:
            view.pan(-across * PAN_PIXELS, -down * PAN_PIXELS)

    def fit_selection() -> None:
        if editor.selection:
            view.look_at(editor.selection)
            view.enclose(editor.selection)

    def shrink_and_fit() -> None:
        editor.shrink()
        fit_selection()

    def toggle(name: str) -> None:
        setattr(view, name, not getattr(view, name))

    def scale_to(pixels: int) -> None:
        view.magnify(pixels / view.cell_size)

    return [
        *(
            Shortcut((f"Arrow{key}",), "Look around", partial(arrow, *way))
            for key, way in ARROWS.items()
        ),
        *(
            Shortcut((key,), "1, 2, 4, 8 or 16 pixels to a cell", partial(scale_to, size))
            for key, size in SCALES.items()
        ),
        Shortcut(("F",), "Fit the selection", fit_selection),
        Shortcut(("s",), "Shrink the selection to its cells, and fit it", shrink_and_fit),
        Shortcut(
            ("m",), "Look at the middle of the pattern", lambda: view.look_at(toy.pattern.extent)
        ),
        Shortcut(("0",), "Look at the cell 0, 0", partial(view.look_at, (0, 0, 1, 1))),
        Shortcut(("t",), "Follow the pattern", partial(toggle, "following")),
        Shortcut(("l",), "Outline the cells", partial(toggle, "outlined")),
    ]


def _editing(editor: Editor, transfer: Transfer) -> list[Shortcut]:
    moves = (
        ("Shift", "Move the cursor", editor.move_cursor),
        ("Ctrl+Shift", "Move the selection’s far corner", editor.stretch),
        ("Alt+Shift", "Move the selected cells", editor.shove),
    )
    return [
        Shortcut(("c",), "Take the next tool", editor.take_next),
        Shortcut(("a", "Ctrl+a"), "Select all", editor.select_all),
        Shortcut(("k",), "Let go of the selection", editor.let_go),
        Shortcut(("Ctrl+s",), "Save as RLE", partial(transfer.save, "rle")),
        Shortcut(("Ctrl+x",), "Cut", transfer.cut),
        Shortcut(("v",), "Paste what was last copied or pasted", transfer.paste_again),
        Shortcut(("Delete", "Backspace"), "Clear the selection", partial(editor.change, "clear")),
        Shortcut(("Shift+Delete",), "Clear outside the selection", partial(editor.change, "keep")),
        Shortcut(("Ctrl+5", "5"), "Fill the selection at random", editor.fill),
        Shortcut(("Ctrl+Space", "g"), "Step the selection alone", partial(editor.change, "step")),
        Shortcut((">",), "Turn clockwise", partial(editor.turn, "clockwise")),
        Shortcut(("<",), "Turn anticlockwise", partial(editor.turn, "anticlockwise")),
        Shortcut(("x",), "Flip left for right", partial(editor.turn, "flip-x")),
        Shortcut(("y",), "Flip top for bottom", partial(editor.turn, "flip-y")),
        Shortcut(("d",), "Draw or erase the cell at the cursor", editor.toggle_cell),
        *(
            Shortcut((f"{held}+Arrow{key}",), label, partial(act, *way))
            for held, label, act in moves
            for key, way in ARROWS.items()
        ),
    ]
