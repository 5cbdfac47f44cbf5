"""Which form suits each room of a flow: by its tags, its doors, and the designer's own pieces."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from gridarium.core.chance import Chance
from gridarium.core.errors import quoted
from gridarium.dungeon.arranging.forms import Form, both_ways, turns_of
from gridarium.dungeon.flow.checks import fault
from gridarium.dungeon.flow.graph import Flow, Node
from gridarium.dungeon.model import RoomShape
from gridarium.dungeon.tags import (
    BOSS,
    FEATURES,
    FIGHTS,
    KNOWN,
    SAFE,
    SHAPES,
    SIZES,
    meant_by,
)
from gridarium.dungeon.template import Template

Forms = Mapping[str, Sequence[Form]]
"""For each room, its form in each way that it may be turned."""

TINY, SMALL, MEDIUM, LARGE, HUGE = range(len(SIZES))
MEASURES: Mapping[str, Sequence[Sequence[tuple[int, int]]]] = {
    "square": ([(3, 3)], [(3, 4), (3, 5), (3, 5)], [(5, 5), (5, 6), (5, 7)], [(7, 7), (7, 9)],
               [(9, 9), (9, 11)]),
    "hall": ([(3, 5)], [(3, 7)], [(5, 7)], [(5, 9), (5, 11), (7, 9)], [(7, 13), (9, 13)]),
    "gallery": ([(3, 5)], [(3, 7)], [(3, 9), (3, 11)], [(3, 15)], [(5, 17)]),
    "round": ([(5, 5)], [(5, 5)], [(7, 7)], [(9, 9)], [(11, 11)]),
    "octagon": ([(5, 5)], [(5, 5)], [(7, 7)], [(9, 9), (7, 9)], [(11, 11)]),
    "cross": ([(7, 7)], [(7, 7)], [(7, 7)], [(9, 9), (7, 11)], [(11, 13)]),
    "alcoves": ([(5, 5)], [(5, 5)], [(5, 7)], [(7, 9)], [(9, 11)]),
}  # fmt: skip
"""For each shape, the widths and lengths that it may have at each size."""
FANCIES = ("round", "round", "octagon", "octagon", "cross", "alcoves", "alcoves", "hall")
FANCY = 0.4  # How often a room that is large enough, and has no shape of its own, gets one.
MOST_SQUEEZE = 3
DOORS_OF_A_HUB = 6
WALL_TO_A_DOOR = 5  # In tiles, so that a room fits behind each door of a hub.
WIDEST_HUB = 9

_OUTLINES: Mapping[str, RoomShape] = {
    "round": "round", "octagon": "octagon", "cross": "cross", "alcoves": "alcoves",
}  # fmt: skip


def forms_for(
    flow: Flow,
    pieces: Sequence[Template],
    chance: Chance,
    squeeze: int = 0,
    ease: float = 0,
    cramped: Collection[str] = (),
) -> Forms:
    """The forms that each room of a flow may take, by the room's name.

    The more `squeeze`, the smaller the rooms; those with a size of their own shrink last.
    The more `ease`, the more wall a hub has for each of its doors.
    Rooms that are `cramped`, inside a loop that can barely reach round them, are squeezed more.
    """
    forms: dict[str, Sequence[Form]] = {**_own_pieces(flow, pieces, chance)}
    twins: dict[object, Sequence[Form]] = {}
    for node in flow.nodes:
        if node.name not in forms:
            # Rooms that are alike and open off the same room match, as a builder would have them.
            neighbours = flow.joins_of[node.name]
            tags = tuple(tags_of(flow, node))
            is_cramped = node.name in cramped and not set(tags) & set(SIZES)
            kin = next(iter(neighbours), ""), len(neighbours), tags, len(node.keys) > 3, is_cramped
            twin = twins.pop(kin, None)
            forms[node.name] = twin or twins.setdefault(
                kin,
                _built(
                    flow, node, chance, *((max(2, squeeze), 0) if is_cramped else (squeeze, ease))
                ),
            )
    return forms


def area_of(forms: Forms) -> int:
    """The tiles that the rooms take, with their share of the walls."""
    return sum((first.rows + 1) * (first.columns + 1) for first, *_ in forms.values())


def is_entered_by_its_end(node: Node) -> bool:
    return any(tag in (BOSS, "hall", "dais", "pool", "chasm") for tag in meant_by(node.tags))


def tags_of(flow: Flow, node: Node) -> list[str]:
    """Those of a room's tags that mean something. With no boss named, the goal is the boss's."""
    tags = meant_by(node.tags)
    if node.name == flow.goal != flow.start and SAFE not in tags:
        tags += [BOSS] * all(BOSS not in each.tags for each in flow.nodes)
    return [tag for tag in tags if tag in KNOWN]


def _built(flow: Flow, node: Node, chance: Chance, squeeze: int, ease: float) -> Sequence[Form]:
    """The form for a room's tags, made larger until its walls can take all its doors."""
    tags, neighbours = tags_of(flow, node), flow.joins_of[node.name]
    size, doors = _size(flow, node, chance, squeeze), len(neighbours)
    shape = next((tag for tag in tags if tag in SHAPES), "")
    has_feature, has_chasm = any(tag in FEATURES for tag in tags), "chasm" in tags
    is_plain = squeeze or doors > 3 or has_feature or node.name == flow.start
    if not (shape or is_plain) and size >= (LARGE if set(tags) & set(SIZES) else MEDIUM):
        shape = chance.choice(FANCIES) if chance.happens(FANCY) else ""
    if shape == "round" and doors > (2 if has_chasm else 4):
        shape = "octagon"  # A round room has only four doorways, and a chasm takes two.
    width, length = chance.choice(MEASURES[shape or "square"][size])
    if has_feature:
        width, length = max(width, 5), max(length | 1, 5)
    if has_chasm:
        length = max(length, 9 if size >= LARGE else 7, width + 2 * (shape in ("", "square")))

    busy = sum(len(flow.joins_of[other]) > 1 for other in neighbours)
    is_hub = doors > 3 and shape != "round"
    wall = (WALL_TO_A_DOOR + ease) * doors + (2 - squeeze) * busy if is_hub else 0
    doorways = 3 * doors if doors > 4 else doors
    while True:
        forms = both_ways(width, length, _OUTLINES.get(shape, "square"), has_chasm)
        if 2 * (width + length + 2) >= wall and len(forms[0].doorways) >= doorways:
            return forms
        if width + 2 < length and width < max(WIDEST_HUB, length // 4):
            width += 2
        else:
            length = (length + 1) | 1


def _size(flow: Flow, node: Node, chance: Chance, squeeze: int) -> int:
    tags = tags_of(flow, node)
    if given := [SIZES.index(tag) for tag in tags if tag in SIZES]:
        size = given[-1] - max(0, squeeze - 1)
    else:
        size = _usual_size(flow, node, tags, chance) - squeeze
    fights = squeeze < MOST_SQUEEZE and not given and any(tag in FIGHTS for tag in tags)
    holds_much = len(node.keys) > 3 or any(tag in FEATURES for tag in tags)
    return max(size, MEDIUM if fights or holds_much else TINY)


def _usual_size(flow: Flow, node: Node, tags: list[str], chance: Chance) -> int:
    neighbours = flow.joins_of[node.name]
    if BOSS in tags or "arena" in tags:
        return chance.choice((LARGE, HUGE))
    if any(tag in ("hall", "miniboss", "pool", "chasm") for tag in tags) or len(neighbours) > 4:
        return LARGE
    if any(tag in FIGHTS for tag in tags):
        return chance.choice((MEDIUM, MEDIUM, MEDIUM, MEDIUM, LARGE))
    if any(tag in SHAPES for tag in tags) or len(neighbours) > 2:
        return MEDIUM
    if any(len(flow.joins_of[other]) >= DOORS_OF_A_HUB for other in neighbours):
        return SMALL
    return chance.choice((SMALL, MEDIUM, MEDIUM) if len(neighbours) > 1 else (SMALL, SMALL, MEDIUM))


def _own_pieces(flow: Flow, pieces: Sequence[Template], chance: Chance) -> Forms:
    """Match a designer's pieces to rooms, by name or else by tag.

    Other rooms take what is left, if any of it suits.
    """
    called = {node.name: _called_for(node, pieces) for node in flow.nodes}
    spare = [it for it in pieces if not any(it in each for each in called.values())]
    uses: Counter[Template] = Counter()
    forms = {}
    for node in flow.nodes if pieces else ():
        doors = len(flow.joins_of[node.name])
        options = called[node.name] or _fillers(flow, node, spare)
        fitting = [each for each in options if len(each.doorways) >= doors]
        if called[node.name] and not fitting:
            need = f"{quoted(node.name)} needs {doors} doorways"
            has = f"the piece {quoted(options[0].name)} has {len(options[0].doorways)}"
            raise fault(node.line, f"{need}, and {has}.")
        if not called[node.name]:
            fitting = [each for each in fitting if uses[each] != each.most]
        if fitting:
            piece = min(fitting, key=lambda each: uses[each] + 1.5 * chance.random())
            uses[piece] += 1
            forms[node.name] = turns_of(piece)
    return forms


def _called_for(node: Node, pieces: Sequence[Template]) -> list[Template]:
    """The pieces with a room's name, or else those that share the most tags with it."""
    name = _plain(node.name)
    stem = name.rstrip("0123456789 ")
    for word in name, stem:
        if named := [each for each in pieces if _plain(each.name) == word]:
            return named
    words = {stem, *map(_plain, node.tags)}
    shared = [len(words.intersection([_plain(it.name), *map(_plain, it.tags)])) for it in pieces]
    most = max(shared, default=0)
    return [each for each, count in zip(pieces, shared, strict=True) if count == most > 0]


def _fillers(flow: Flow, node: Node, spare: list[Template]) -> list[Template]:
    """The pieces that may stand in for a room without going against its tags.

    A room with a size or shape of its own takes none.
    """
    tags = meant_by(node.tags)
    if any(tag in (*SIZES, *SHAPES, *FEATURES) for tag in tags):
        return []
    barred = FIGHTS if SAFE in tags else (SAFE,) if any(it in FIGHTS for it in tags) else ()
    spare = [each for each in spare if not any(tag in barred for tag in meant_by(each.tags))]
    kind = {flow.goal: "end", flow.start: "start"}.get(node.name)
    rooms = [each for each in spare if each.kind == "room" and BOSS not in each.tags]
    untagged = [each for each in rooms if not each.tags]
    return [each for each in spare if each.kind == kind] or untagged or rooms


def _plain(words: str) -> str:
    return " ".join(words.replace("_", " ").replace("-", " ").casefold().split())
