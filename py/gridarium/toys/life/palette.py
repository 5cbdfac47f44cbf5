"""The states that the pencil can draw, under a rule that has more than two."""

from functools import lru_cache, partial

from gridarium.draw.palette import DARK, LIGHT, hex_code
from gridarium.life.rules import Rule
from gridarium.pictures.life.colours import colours_of
from gridarium.toys.common.widgets import Button, Field, Note, Row, Widget
from gridarium.toys.life.editor import Editor

MOST_SWATCHES = 12  # A rule with more states than this gets a list, not swatches.


def state_title(rule: Rule, state: int) -> str:
    name = rule.state_names[state]
    return f"State {state}: {name}" if name else f"State {state}"


def palette(editor: Editor, *, dark: bool) -> list[Widget]:
    rule = editor.replayer.universe.rule
    if rule.states == 2 or editor.tool != "draw":
        return []
    return _widgets(editor, rule, editor.state, dark)


@lru_cache(maxsize=1)  # Cached, since the panel is described for every frame.
def _widgets(editor: Editor, rule: Rule, chosen: int, dark: bool) -> list[Widget]:
    def swatch(state: int) -> Button:
        return Button(
            f"state-{state}",
            state_title(rule, state),
            partial(editor.choose_state, state),
            swatch=hex_code(colours_of(rule)[state], DARK if dark else LIGHT),
            compact=True,
            pressed=state == chosen,
        )

    states = range(1, rule.states)
    if len(states) <= MOST_SWATCHES:
        swatches = Row("palette", [swatch(state) for state in states])
        return [swatches, Note("pencil-state", state_title(rule, chosen), "quiet")]
    choices = [(str(state), state_title(rule, state)) for state in states]
    listed = Field(
        "state",
        "The pencil draws",
        str(chosen),
        lambda text: editor.choose_state(int(text)),
        style="select",
        choices=choices,
    )
    return [Row("palette", [swatch(chosen), listed])]
