"""The tool for labels and arrows: a click writes or changes a label, and a drag draws an arrow."""

from math import dist

from gridarium.draw.scene import Box, Shape
from gridarium.life.annotations import Annotation, Annotations, as_label
from gridarium.pictures.life.annotations import Placed, in_view
from gridarium.toys.common.actions import Action
from gridarium.toys.common.page import Pointer
from gridarium.toys.common.widgets import Button, Dialog, Field, Row, Widget
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import Annotate

LEAST_DRAG = 8  # Pixels.


class Labelling:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._camera = editor, editor.camera
        self._placed: list[Placed] = []  # The annotations as they were last drawn.
        self._press: Pointer | None = None
        self._pressed: Annotation | None = None
        self._dragged: Annotation | None = None
        # The label being written: as it was, and as it now is.
        self._writing: tuple[Annotation | None, Annotation] | None = None

    def shapes(self, annotations: Annotations, screen: Box) -> list[Shape]:
        if self._dragged:
            annotations = (*(it for it in annotations if it is not self._pressed), self._dragged)
        self._placed = in_view(annotations, self._editor.replayer.generation, self._camera, screen)
        return [shape for each in self._placed for shape in each.shapes()]

    def point(self, pointer: Pointer) -> Action:
        if pointer.phase == "down":
            under = (it.annotation for it in reversed(self._placed) if it.covers(pointer.at))
            self._press, self._pressed = pointer, next(under, None)
        elif pointer.phase == "move" and self._press:
            if self._dragged or dist(pointer.pixel, self._press.pixel) >= LEAST_DRAG:
                self._dragged = self._drag(self._press, pointer)
        elif pointer.phase in ("up", "cancel") and self._press:
            press, dragged = self._press, self._dragged
            self._press = self._dragged = None
            if pointer.phase == "up":
                return self._release(press, dragged)
        return None

    def _drag(self, press: Pointer, pointer: Pointer) -> Annotation:
        """Drag the label or arrow that was pressed on or, anywhere else, begin a new arrow."""
        first, last = (self._camera.cell_at(each.pixel) for each in (press, pointer))
        if not self._pressed:
            return Annotation((first, last), zoom=self._zoom)
        across, down = last[0] - first[0], last[1] - first[1]
        places = tuple((x + across, y + down) for x, y in self._pressed.places)
        return self._pressed._replace(places=places)

    @property
    def _zoom(self) -> float:
        return float(f"{self._camera.cell_size:.3g}")

    def _release(self, press: Pointer, dragged: Annotation | None) -> Action:
        if dragged:
            has_length = len(set(dragged.places)) == len(dragged.places)
            return Annotate(self._pressed, dragged) if has_length else None
        if self._pressed and self._pressed.is_arrow:
            return Annotate(self._pressed, None)
        new = Annotation((self._camera.cell_at(press.pixel),), zoom=self._zoom)
        self._writing = self._pressed, self._pressed or new
        return None

    def _type(self, text: str) -> Action:
        """Put each keystroke on the board at once, so that closing the dialog loses nothing."""
        if not self._writing:
            return None
        old, label = self._writing
        label = label._replace(text=as_label(text))
        self._writing = label if label.text else None, label
        return Annotate(old, self._writing[0], typed=True)

    def _close(self) -> None:
        self._writing = None

    def dialog(self) -> list[Widget]:
        if not self._writing:
            return []
        old, label = self._writing
        field = Field(
            "label-text", "Text", label.text, self._type, style="prose", live=True, focused=True
        )
        buttons = [
            Button("label-done", "Done", self._close, primary=True),
            Button(
                "label-delete",
                "Delete",
                [Annotate(old, None), self._close],
                icon="trash",
                enabled=bool(old),
            ),
        ]
        return [Dialog("label", "Label", self._close, [field, Row("label-buttons", buttons)])]
