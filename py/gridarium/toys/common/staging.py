"""The hook by which a toy is shown in another setting than its own page, such as a lesson."""

from collections.abc import Sequence
from typing import Any

from gridarium.draw.scene import Shape
from gridarium.toys.common.actions import Action
from gridarium.toys.common.panel import Panel
from gridarium.toys.common.view import View


class Staging:
    """How a toy is shown outside its own page, as in a lesson. This base class changes nothing.

    If `query` is set, that board is opened whatever the address.
    """

    query = ""

    def begin(self, view: View[Any]) -> Action:
        """What to do once the board of `query` is open."""
        return None

    def marks(self, view: View[Any]) -> Sequence[Shape]:
        """What to draw over the toy's scene."""
        return view.verdict.marks if view.verdict else ()

    def panel(self, view: View[Any], own: Panel) -> Panel:
        """The panel to show, given the toy's own."""
        return own
