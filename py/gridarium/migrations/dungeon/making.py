"""From a seed to a finished dungeon, step for step as formats 1 and 2 went."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from gridarium.core.chance import Chance
from gridarium.core.search import Cell
from gridarium.core.work import Work
from gridarium.dungeon.finishing.floors import stacked
from gridarium.dungeon.finishing.landing import landed, mirrored
from gridarium.dungeon.finishing.locks import with_locks
from gridarium.dungeon.finishing.structure import surveyed, with_roles
from gridarium.dungeon.methods import METHODS
from gridarium.dungeon.model import Adventure, Dungeon
from gridarium.dungeon.plan import with_spare_rooms
from gridarium.dungeon.refusals import ShortfallError, Tries
from gridarium.dungeon.settings import DungeonSettings, TemplatesSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.template import Template
from gridarium.dungeon.templates.sets import materials
from gridarium.migrations.dungeon.describe import described
from gridarium.migrations.dungeon.furniture import furnished
from gridarium.migrations.dungeon.plot import with_story
from gridarium.migrations.dungeon.tables import Tables
from gridarium.migrations.dungeon.traps import with_traps

TRIES_TO_LAND_WELL = 3


def making_adventure(
    settings: DungeonSettings, templates: Sequence[Template], tables: Tables | None
) -> Work[Adventure]:
    top, chance = yield from _floor(settings, templates, 1, None)
    floors = [top]
    for number in range(2, (settings.floors or 1) + 1):
        floor, _ = yield from _floor(settings, templates, number, floors[-1].goal)
        floors.append(floor)
    words = Chance(f"words {settings.method} {settings.seed}")
    if not (settings.party_level or settings.floors or tables):
        return Adventure((furnished(described(top, settings.theme, words), chance),))
    bare = stacked(floors, words) if settings.floors else Adventure((top,))
    return (yield from with_story(bare, settings.theme, settings.party_level or 1, tables, words))


def _floor(
    settings: DungeonSettings, templates: Sequence[Template], number: int, stairs: Cell | None
) -> Work[tuple[Dungeon, Chance]]:
    """A floor with its locks and traps, and the chance that chose them."""
    templates, (rows, columns) = materials(settings, templates)
    tries = Tries(settings, rows * columns)
    while True:
        first = number == 1 and not tries.made
        seed = str(settings.seed) + ("" if first else f" {number} {tries.made}")
        site, asked = Site(rows, columns, templates), settings
        site.start = stairs
        if isinstance(settings, TemplatesSettings) and settings.secrets and not first:
            asked = with_spare_rooms(settings, templates)
        for _ in METHODS[settings.method](site, asked, Chance(settings.seed if first else seed)):
            yield None
        try:
            if stairs:
                anyhow = tries.made >= TRIES_TO_LAND_WELL
                site = landed(site, stairs, number, anyhow=anyhow, images_of=_mirror_images)
            settings.insist("rooms", len(site.rooms), "")
            chance = Chance(f"finish {seed}")
            dungeon = _with_roles(site, settings.seed, chance)
            return with_traps(with_locks(dungeon, settings, chance), settings, chance), chance
        except ShortfallError as shortfall:
            tries.note(shortfall)


def _mirror_images(site: Site) -> Iterator[Site]:
    """Any floor might be mirrored, and then had no plan."""
    for down, across in product((False, True), repeat=2):
        image = mirrored(site, down, across)
        image.plan = "" if down or across else site.plan
        yield image


def _with_roles(site: Site, seed: int, chance: Chance) -> Dungeon:
    """A designer's names and tags had no say in a room's name or its role."""
    tags, site.tags, site.names = site.tags, {}, {}
    dungeon = with_roles(surveyed(site, seed), chance)
    return dungeon.but(rooms=tuple(replace(it, tags=tags[it.rect]) for it in dungeon.rooms))
