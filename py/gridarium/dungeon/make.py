"""From settings to a finished dungeon: a method digs, and the same steps finish every site."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.dungeon.describe import described
from gridarium.dungeon.furniture import furnished
from gridarium.dungeon.locks import with_locks
from gridarium.dungeon.methods import METHODS
from gridarium.dungeon.model import Dungeon
from gridarium.dungeon.plan import dimensions
from gridarium.dungeon.settings import DungeonSettings, TemplatesSettings
from gridarium.dungeon.site import Method, Site, Step
from gridarium.dungeon.structure import surveyed, with_roles
from gridarium.dungeon.template import Template, read_templates
from gridarium.dungeon.traps import with_traps

FINISHING = (
    "Put the stairs far apart, and number the rooms from the way in.",
    "Put the boss by the way out, and treasure where few doors lead.",
    "Hide some doors and lock others, with each key before its lock.",
    "Name the place, write the room key, and set the traps.",
    "Furnish each room to match.",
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
        """Dig what is left, then yield the dungeon as it gains all that `FINISHING` lists."""
        for _ in self.steps:
            pass
        settings = self.settings
        advice = "That may not be impossible: try another seed, a larger map or fewer rooms."
        settings.insist("rooms", len(self.site.rooms), advice)
        chance = Chance(f"finish {settings.seed}")
        yield (dungeon := surveyed(self.site, settings.seed))
        yield (dungeon := with_roles(dungeon, chance))
        yield (dungeon := with_locks(dungeon, settings, chance))
        dungeon = with_traps(dungeon, settings, chance)
        words = Chance(f"words {settings.method} {settings.seed}")
        yield (dungeon := described(dungeon, settings.theme, words))
        yield furnished(dungeon, chance)


def make_dungeon(
    settings: DungeonSettings, method: Method | None = None, templates: Sequence[Template] = ()
) -> Dungeon:
    """The dungeon that these settings give. `method` digs in place of the one that they name."""
    return Excavation(settings, method, templates).finish()
