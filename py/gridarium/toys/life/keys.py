"""The keys whose buttons are not always there, or that have none.

Where Golly has a key for something, it is the same here, unless the browser needs it.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from gridarium.toys.common.actions import Action, Command, Export, afterwards
from gridarium.toys.common.controls import ARROWS
from gridarium.toys.common.widgets import Shortcut
from gridarium.toys.life.clipboard import Clipboard
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.view import LifeView

SCALES = {"1": 1, "2": 2, "4": 4, "8": 8, "6": 16}
PAN_PIXELS = 64


@lru_cache(maxsize=1)  # Cached, since the panel is described for every frame.
def shortcuts(view: LifeView) -> list[Shortcut]:
    return [*_running(view), *_looking(view.editor), *_editing(view.editor, view.clipboard)]


def _running(view: LifeView) -> list[Shortcut]:
    playback = view.playback

    def change_speed(by: int) -> None:
        place = view.speeds.index(playback.speed) + by
        playback.speed = view.speeds[min(max(place, 0), len(view.speeds) - 1)]

    return [
        Shortcut(
            (".",), "Take one step of this speed’s size", lambda: view.step(playback.speed.steps)
        ),
        Shortcut(("p",), "Library", view.library.show),
        Shortcut(("+", "="), "Faster", partial(change_speed, 1)),
        Shortcut(("-", "_"), "Slower", partial(change_speed, -1)),
        Shortcut(
            ("Escape",), "Stop, and let go of the selection", [Command.STOP, view.editor.let_go]
        ),
    ]


def _looking(editor: Editor) -> list[Shortcut]:
    camera = editor.camera

    def arrow(across: int, down: int) -> None:
        if editor.piece:
            editor.carry((across, down))
        else:
            camera.pan(-across * PAN_PIXELS, -down * PAN_PIXELS)

    def fit_selection() -> None:
        if editor.selection:
            camera.look_at(editor.selection)
            camera.enclose(editor.selection)

    def shrink_and_fit() -> Action:
        return [editor.shrink(), afterwards(fit_selection)]

    def toggle(name: str) -> None:
        setattr(camera, name, not getattr(camera, name))

    def scale_to(pixels: int) -> None:
        camera.magnify(pixels / camera.cell_size)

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
            ("m",),
            "Look at the middle of the pattern",
            lambda: camera.look_at(editor.replayer.pattern.extent),
        ),
        Shortcut(("0",), "Look at the cell 0, 0", partial(camera.look_at, (0, 0, 1, 1))),
        Shortcut(("t",), "Follow the pattern", partial(toggle, "following")),
        Shortcut(("l",), "Outline the cells", partial(toggle, "outlined")),
    ]


def _editing(editor: Editor, clipboard: Clipboard) -> list[Shortcut]:
    moves: tuple[tuple[str, str, Callable[..., Action]], ...] = (
        ("Shift", "Move the cursor", editor.move_cursor),
        ("Ctrl+Shift", "Move the selection’s far corner", editor.stretch),
        ("Alt+Shift", "Move the selected cells", lambda *way: editor.carry(way)),
    )
    return [
        Shortcut(("c",), "Take the next tool", editor.take_next),
        Shortcut(("a", "Ctrl+a"), "Select all", editor.select_all),
        Shortcut(("k",), "Let go of the selection", editor.let_go),
        Shortcut(("Ctrl+s",), "Save as RLE", Export("rle")),
        Shortcut(("Ctrl+x",), "Cut", partial(clipboard.copy, cutting=True)),
        Shortcut(("v",), "Paste what was last copied or pasted", clipboard.paste_again),
        Shortcut(("Delete", "Backspace"), "Clear the selection", partial(editor.change, "clear")),
        Shortcut(("Shift+Delete",), "Clear outside the selection", partial(editor.change, "keep")),
        Shortcut(("Ctrl+5", "5"), "Fill the selection at random", editor.fill),
        Shortcut(("Ctrl+Space", "g"), "Step the selection alone", partial(editor.change, "step")),
        Shortcut((">",), "Turn clockwise", partial(editor.carry, "clockwise")),
        Shortcut(("<",), "Turn anticlockwise", partial(editor.carry, "anticlockwise")),
        Shortcut(("x",), "Flip left for right", partial(editor.carry, "flip-x")),
        Shortcut(("y",), "Flip top for bottom", partial(editor.carry, "flip-y")),
        Shortcut(("d",), "Draw or erase the cell at the cursor", editor.toggle_cell),
        *(
            Shortcut((f"{held}+Arrow{key}",), label, partial(act, *way))
            for held, label, act in moves
            for key, way in ARROWS.items()
        ),
    ]
