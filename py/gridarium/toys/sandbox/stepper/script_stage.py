"""A Life script's part in stepping."""

from gridarium.draw.scene import Box, Scene
from gridarium.life.formats import read_pattern
from gridarium.life.pattern import Pattern
from gridarium.pictures.coordinates import Window
from gridarium.pictures.life.dish import pattern_scene
from gridarium.toys.sandbox.stepper.stage import Stage
from gridarium.workshop.life_script import scripting
from gridarium.workshop.user_code import UserCode

PIXELS = 1024


class ScriptStage(Stage):
    """Steps a Life script. The board is the pattern that the script last named or gave back.

    `given` is the order to run, which holds the board's text and the selection.
    """

    def run(self, program: UserCode) -> None:
        self._state, selection = read_pattern(self._given["board"]), self._given["selection"]
        steps = scripting(program, self._state, tuple(selection) if selection else None)
        try:
            while True:
                self._state = next(steps) or self._state
        except StopIteration as end:
            self._state = end.value or self._state

    def keeps(self, value: object) -> bool:
        if isinstance(value, Pattern):
            self._state = value
        return isinstance(value, Pattern)

    def box(self, state: Pattern) -> Box:
        return pattern_scene(state, PIXELS)[0].box

    def scene(self, state: Pattern, window: Window) -> Scene:
        return pattern_scene(state, PIXELS)[0]
