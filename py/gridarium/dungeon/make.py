"""From settings to a finished dungeon: a method digs, and the same steps finish every site."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon.describe import described
from gridarium.dungeon.locks import with_locks
from gridarium.dungeon.methods import METHODS
from gridarium.dungeon.model import Dungeon
from gridarium.dungeon.plan import dimensions
from gridarium.dungeon.settings import DungeonSettings, TemplatesSettings
from gridarium.dungeon.site import Method, Site, Step
from gridarium.dungeon.structure import surveyed, with_roles
from gridarium.dungeon.template import Template, read_templates

FINISHING = (
    "Put the stairs far apart, and number the rooms from the way in.",
    "Put the boss by the way out, and treasure where few doors lead.",
    "Hide some doors and lock others, with each key before its lock.",
    "Name the place, and write the room key.",
)
"""What each dungeon that `Excavation.finishing` yields has gained."""


@cache
def stock_text() -> str:
    """The built-in templates, as a designer would write them."""
    return files("gridarium.dungeon").joinpath("stock.txt").read_text("utf-8")


@cache
def _stock() -> tuple[Template, ...]:
    return read_templates(stock_text())


class Excavation:
    """A dungeon in the making. Take its `steps` one by one to watch the `site`, then `finish`."""

    def __init__(
        self,
        settings: DungeonSettings,
        method: Method | None = None,
        templates: Sequence[Template] = (),
    ) -> None:
        self.settings = settings
        if isinstance(settings, TemplatesSettings):
            templates = templates or _stock()
            _, size = dimensions(settings, templates)
        elif templates:
            raise InputError(f"Templates do not apply to {settings.method}, only to templates.")
        else:
            size = settings.size
        self.site = Site(*size, templates)
        method = method or METHODS[settings.method]
        self.steps: Iterator[Step] = method(self.site, settings, Chance(settings.seed))

    def finish(self) -> Dungeon:
        *_, dungeon = self.finishing()
        return dungeon

    def finishing(self) -> Iterator[Dungeon]:
        """Dig what is left, then yield the dungeon as it gains stairs, roles, locks and words."""
        for _ in self.steps:
            pass
        settings, found = self.settings, len(self.site.rooms)
        if settings.rooms not in (None, found):
            raise InputError(
                f"Only {found} of the {settings.rooms} rooms found a place. That may not be "
                "impossible: try another seed, a larger map or fewer rooms.",
                "rooms",
            )
        chance = Chance(f"finish {settings.seed}")
        yield (dungeon := surveyed(self.site, settings.seed))
        yield (dungeon := with_roles(dungeon, chance))
        yield (dungeon := with_locks(dungeon, settings, chance))
        yield described(dungeon, Chance(f"words {settings.seed}"))


def make_dungeon(
    settings: DungeonSettings, method: Method | None = None, templates: Sequence[Template] = ()
) -> Dungeon:
    """The dungeon that these settings give. `method` digs in place of the one that they name."""
    return Excavation(settings, method, templates).finish()
