"""A dungeon method of one's own."""

import inspect
from collections.abc import Iterator

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.dungeon import SETTINGS, DungeonSettings, Method, Site, Step
from gridarium.workshop.program import Program
from gridarium.workshop.steps import CheckedSteps

_SIGNATURE = "generate(site, settings, chance)"


def method_in(program: Program) -> Method:
    generate = program.function(_SIGNATURE)

    def checked(site: Site, settings: DungeonSettings, chance: Chance) -> Iterator[Step]:
        return CheckedSteps(generate(site, settings, chance), _as_step)

    return checked


def settings_wanted(program: Program) -> str | None:
    """The built-in method whose settings `generate` is annotated as taking, if there is one."""
    wanted = inspect.get_annotations(program.function(_SIGNATURE), eval_str=True).values()
    return next((method for method, kind in SETTINGS.items() if kind in wanted), None)


def _as_step(step: object) -> Step:
    if step is None or isinstance(step, str):
        return Step(step or "Dig.")
    if isinstance(step, Step) and isinstance(step.caption, str):
        return step
    raise InputError(f'Yield a caption, as Step("Dig a room."), not {quoted(step)}.')
