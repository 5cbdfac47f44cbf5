"""Comes back to a finished dungeon: to re-roll rooms, to restock it, or to write one more floor."""

from collections.abc import Collection
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.core.work import finish
from gridarium.dungeon.editing.words import opened_for_editing
from gridarium.dungeon.lore import book
from gridarium.dungeon.lore.themes import PLAINEST_PLOT, THEMES
from gridarium.dungeon.model import Adventure, Dungeon, Key, Occupant, Room, Trap
from gridarium.dungeon.stocking.creatures import cost, rated, someone
from gridarium.dungeon.stocking.deck import Decks
from gridarium.dungeon.stocking.party import USUAL_SIZE, USUAL_SYSTEM, Party
from gridarium.dungeon.stocking.standing import with_all_standing
from gridarium.dungeon.stocking.tables import Tables
from gridarium.dungeon.text import paragraphs
from gridarium.dungeon.writing.premise import Request
from gridarium.dungeon.writing.rooms import FloorWriter, encounter_line
from gridarium.dungeon.writing.story import Story, for_party, written


def reroll_room(
    adventure: Adventure, floor_index: int, room_id: int, seed: int, tables: Tables | None = None
) -> Adventure:
    """Re-roll one room, pinned or not. The top floor's index is 0."""
    writer = _writer(adventure.floors[floor_index], seed, tables)
    return adventure.with_floor(floor_index, _refilled(writer, {room_id}, anew=True))


def reroll_unpinned(adventure: Adventure, seed: int, tables: Tables | None = None) -> Adventure:
    writers = (_writer(floor, seed, tables) for floor in adventure.floors)
    return Adventure(tuple(_refilled(it, _unpinned(it.dungeon), anew=True) for it in writers))


def stock_adventure(
    adventure: Adventure,
    level: int,
    seed: int,
    theme: str = "any",
    tables: Tables | None = None,
    *,
    size: int | None = None,
    system: str | None = None,
    plot: str = "any",
) -> Adventure:
    """Stock an adventure for a party. All that is written stays, and a bare map is given a plot.

    The party's size and its system are as before, unless they are given.
    """
    top, floors = adventure.top, opened_for_editing(adventure).floors
    party = Party(level, size or top.party_size or USUAL_SIZE, system or top.system or USUAL_SYSTEM)
    if not any(map(_has_words, floors)):
        floors = finish(
            written(Adventure(floors), Request(seed, party, theme, plot, tables))
        ).floors
        return Adventure(tuple(floor.but(title=top.title or floor.title) for floor in floors))
    if theme in THEMES:
        floors = (floors[0].but(theme=theme), *floors[1:])
    return Adventure(tuple(_restocked(for_party(it, party), seed, tables) for it in floors))


def written_below(above: Adventure, bare: Dungeon, seed: int, tables: Tables | None) -> Dungeon:
    """One more floor: a place that the adventure has not used, held by its own chief."""
    top, used = above.top, [floor.theme for floor in above.floors]
    request = Request(seed, Party.on(top)._replace(level=top.party_level or 1), tables=tables)
    theme = min(request.themes_for(len(THEMES), natural=bare.natural), key=used.count)
    story = Story(request._replace(tables=_but_for_the_plot(tables)), theme, PLAINEST_PLOT)
    leaders = (it for floor in above.floors for room in floor.rooms for it in room.occupants)
    chiefs = [it.name for it in leaders if it.is_someone and it.rank in ("chief", "deputy", "")]
    # The story ends on whoever holds the place, though its hook may name others first.
    named = (name for part in paragraphs(top.story)[::-1] for name in chiefs if name in part)
    story.add(for_party(bare, request.party).but(theme=theme), [book.floors().middle])
    story.facts |= {"title": top.title, "villain": next(named, "those upstairs")}
    return story.floor(0).but(plot=top.plot)


def _but_for_the_plot(tables: Tables | None) -> Tables:
    return {kind: rows for kind, rows in (tables or {}).items() if kind not in ("villain", "prize")}


def _writer(dungeon: Dungeon, seed: int, tables: Tables | None) -> FloorWriter:
    if dungeon.theme not in THEMES:
        [theme] = Request(dungeon.seed, Party(0)).themes_for(1, natural=dungeon.natural)
        dungeon = dungeon.but(theme=theme)
    chance = Chance(f"reroll {seed} {dungeon.floor}")
    return FloorWriter(dungeon, tables or {}, Decks(chance), chance)


def _unpinned(dungeon: Dungeon) -> set[int]:
    return {room.id for room in dungeon.rooms if not room.pinned}


def _has_words(floor: Dungeon) -> bool:
    pinnable: list[Room | Trap | Key] = [*floor.rooms, *floor.traps, *floor.keys]
    is_written = floor.story or floor.rumours or floor.encounters
    return bool(is_written) or any(each.pinned for each in pinnable)


def _refilled(writer: FloorWriter, numbers: Collection[int], *, anew: bool) -> Dungeon:
    """With new occupants and loot in some rooms. Those that have no words yet are given some.

    If `anew`, so is every other room that the story does not depend on.
    """
    rooms, purposes = {}, {}
    for room in (room for room in writer.dungeon.rooms if room.id in numbers):
        has_words = bool(room.description or room.read_aloud)
        in_the_story = room.points or any(it.plot for it in room.occupants)
        in_the_story = in_the_story or any(it.plot for it in room.loot)
        if has_words and (in_the_story or room.role in ("entrance", "boss") or not anew):
            purpose = writer.purposes.known_as(room)
        else:
            use = {"entrance": "entrance", "boss": "lair"}.get(room.role, "")
            purpose = purposes[room.id] = writer.purposes.choose(room, use)
            room = writer.described(room, purpose)
        is_quiet = bool(room.points) and not room.occupants
        rooms[room.id] = writer.stocked(room, purpose, empty=is_quiet)
    return writer.finished(rooms, purposes)


def _restocked(dungeon: Dungeon, seed: int, tables: Tables | None) -> Dungeon:
    writer = _writer(dungeon, seed, tables)
    wanderers = writer.wanderers()
    # A wandering encounter that is still as it was written follows its creatures' new number.
    pairs = zip(dungeon.wanderers, wanderers, strict=False)
    lines = {encounter_line(old): encounter_line(new) for old, new in pairs}
    writer.dungeon = writer.dungeon.but(
        rooms=tuple(_rerated(_with_its_villain(room, writer), writer) for room in dungeon.rooms),
        doors=writer.rated_doors(),
        points=tuple(map(writer.rated_point, dungeon.points)),
        traps=tuple(
            it if it.pinned and not it.damage else writer.rated_trap(it) for it in dungeon.traps
        ),
        wanderers=wanderers,
        encounters=tuple(lines.get(line, line) for line in dungeon.encounters)
        or writer.encounters(wanderers),
    )
    filled = _refilled(writer, _unpinned(dungeon), anew=False)
    return with_all_standing(filled, {room.id for room in filled.rooms}, writer.chance)


def _with_its_villain(room: Room, writer: FloorWriter) -> Room:
    """An unstocked dungeon only says where its villain is. Stocking puts them there."""
    for person in writer.place.villain:
        if any(it.label == "Master" and person.name in it.text for it in room.points):
            villain = replace(someone(person, "chief", writer.party, 0), doing=person.look)
            points = tuple(it for it in room.points if it.label != "Master")
            return replace(room, occupants=(villain, *room.occupants), points=points)
    return room


def _rerated(room: Room, writer: FloorWriter) -> Room:
    """The same people and creatures, as strong as the new party needs and no more in number."""
    party = writer.party
    occupants: list[Occupant] = []
    for each in room.occupants:
        if each.is_someone and each.level and not (each.rank or each.kind or each.stats):
            # Formats 1 and 2 gave their villains and lieutenants only a level.
            each = replace(each, rank="chief", role="brute", kind=each.name)
        if each.rank:
            spent = cost(occupants, party)
            each = rated(each, party, spent * each.is_someone)
            affordable = (party.high - spent) // cost([replace(each, count=1)], party)
            space = writer.survey.capacity(room) - sum(it.count for it in occupants)
            most = affordable if room.pinned else min(affordable, space)
            if most < 1 and occupants and not (each.is_someone or room.pinned):
                continue
            count = max(1, min(each.count, most))
            name = each.kind if count == 1 < each.count and each.kind else each.name
            each = replace(each, count=count, name=name)
        occupants.append(each)

    points = tuple(writer.rated_point(point, room) for point in room.points)
    return replace(room, occupants=tuple(occupants), points=points)
