"""Which pieces a level is made of, and how large a map they need."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.refusals import ShortfallError
from gridarium.dungeon.settings import LONGEST_SIDE, MOST_PIECES, PiecesSettings
from gridarium.dungeon.site import Site
from gridarium.dungeon.template import Template

FULLEST, FEW_ROOMS = 0.66, 6  # No more of a map than this is ever filled, but by a few rooms.
SHAPE = 1.35  # A map's width for each tile of its height.
ROOMS_TO_A_SPARE_DOORWAY = 3  # Many doorways end up facing another room's wall.


def map_size(settings: PiecesSettings, templates: Sequence[Template]) -> tuple[int, int]:
    """The rows and columns. A side that is left empty suits the rooms."""
    required = sum(each.least * each.frame.area for each in templates)
    others = max(0, (settings.rooms or settings.USUAL_ROOMS) - sum(it.least for it in templates))
    longest = max(max(each.frame) for each in templates)
    area = _slack(templates) * (required + others * _usual_area(templates)) + 2 * longest**2
    rows = settings.rows or area / (settings.columns or math.sqrt(area * SHAPE))
    rows = settings.rows or _side(rows, longest)
    return rows, settings.columns or _side(area / rows, longest)


def _side(length: float, longest: int) -> int:
    return min(LONGEST_SIDE, max(longest + 4, math.ceil(length)))


def _slack(templates: Sequence[Template]) -> float:
    """Tiles of map for each tile of a piece. Pieces with few doorways pack less tightly."""
    doorways = [len(each.doorways) for each in templates if each.kind == "room"]
    return 1.8 if doorways and fmean(doorways) > 2.4 else 3.5


def _usual_area(templates: Sequence[Template]) -> float:
    """The mean size of the pieces that make up the numbers."""
    common = [each for each in templates if each.kind == "room" and each.most is None]
    return fmean(each.frame.area for each in common or templates)


def deal(settings: PiecesSettings, site: Site, chance: Chance) -> list[Template]:
    """A piece for each room, in the order to place them."""
    templates = site.templates
    deck = _required(settings, templates, chance)
    if len(deck) > MOST_PIECES:
        raise InputError(f"These templates require more than {MOST_PIECES} rooms.", "templates")
    uses = Counter(deck)
    total = settings.rooms or max(len(deck), _usual_total(settings, templates))
    if total < (fewest := max(2, len(deck))):
        message = f"Impossible with so few rooms: these templates need at least {fewest}."
        raise ShortfallError(message, "rooms", fewest)
    spare = sum(len(each.doorways) - 2 for each in deck) + 2  # Doorways left once all are joined.
    while len(deck) < total:
        options = [each for each in templates if each.kind == "room" and uses[each] != each.most]
        if not options and not settings.rooms and len(deck) > 1:
            break
        if not options:
            message = f"Impossible: the counts of these templates allow only {len(deck)} in all."
            raise ShortfallError(message, "rooms", len(deck))
        if spare < len(deck) // ROOMS_TO_A_SPARE_DOORWAY + 1:
            wanted = min(3, max(len(each.doorways) for each in options))
            options = [each for each in options if len(each.doorways) >= wanted]
        deck.append(min(options, key=lambda each: uses[each] + 1.5 * chance.random()))
        uses[deck[-1]] += 1
        spare += len(deck[-1].doorways) - 2
    if spare < 0:
        message = f"These templates have too few doorways to join {len(deck)} rooms."
        raise InputError(f"{message} Give some of them three or four.", "templates")
    _check_space(settings, deck, site)
    return _in_order(chance.shuffled(deck))


def _check_space(settings: PiecesSettings, deck: list[Template], site: Site) -> None:
    """Refuse at once what the search would give up on only slowly."""
    filled = sum((each.frame.rows - 1) * (each.frame.columns - 1) for each in deck)
    share = filled / (site.rows * site.columns)
    if share > (FULLEST if len(deck) > FEW_ROOMS else 1):
        message = f"A map of {site.columns} by {site.rows} is too small for {len(deck)} such rooms."
        raise crowded(message, settings, deck, int(len(deck) * 0.5 / share))


def crowded(message: str, settings: PiecesSettings, deck: list[Template], fit: int) -> InputError:
    """Blame the number of rooms if as few as `fit` might do, and otherwise the map's size."""
    sides = [name for name in ("rows", "columns") if getattr(settings, name)]
    if sides and fit < 2 + sum(each.least for each in set(deck)):
        return InputError(message, min(sides, key=lambda name: getattr(settings, name)))
    return ShortfallError(message, "rooms", fit)


def _in_order(deck: list[Template]) -> list[Template]:
    """The start, the rooms that lead on, and the end. Dead ends go where doorways can be spared."""
    rooms = [each for each in deck if each.kind == "room"]
    dead_ends = [each for each in rooms if len(each.doorways) == 1]
    order = [each for each in deck if each.kind == "start"]
    spare = sum(len(each.doorways) for each in order)
    for room in (each for each in rooms if len(each.doorways) > 1):
        order.append(room)
        spare += len(room.doorways) - 2
        if dead_ends and spare > 3 + len(order) // ROOMS_TO_A_SPARE_DOORWAY:
            order.append(dead_ends.pop())
            spare -= 1
    return [*order, *(each for each in deck if each.kind == "end"), *dead_ends]


def _usual_total(settings: PiecesSettings, templates: Sequence[Template]) -> int:
    if not (settings.rows and settings.columns):
        return settings.USUAL_ROOMS
    each = 1.25 * _slack(templates) * _usual_area(templates)
    return min(MOST_PIECES, max(2, int(settings.rows * settings.columns / each)))


def _required(
    settings: PiecesSettings, templates: Sequence[Template], chance: Chance
) -> list[Template]:
    """The pieces that must be in the deck.

    Those are the ones with a count, the ones that were asked for, and a start and an end if the set
    has any.
    """
    deck = [each for each in templates for _ in range(each.least)]

    def may_add(template: Template) -> bool:
        if template.kind == "room":
            return template.most != 0
        return all(each.kind != template.kind for each in deck)

    for word in filter(None, map(_plain, (settings.require or "").split(","))):
        named = [each for each in templates if word in map(_plain, (each.name, *each.tags))]
        if not named:
            raise InputError(f"No template has the name or tag {quoted(word)}.", "require")
        if not any(each in deck for each in named):
            if not (options := [*filter(may_add, named)]):
                reason = "has a count of 0, or would be a second start or end"
                raise InputError(f"Impossible: {quoted(word)} {reason}.", "require")
            deck.append(chance.choice([each for each in options if each.kind == "room"] or options))
    for kind in "start", "end":
        if options := [each for each in templates if each.kind == kind and may_add(each)]:
            deck.append(chance.choice(options))
    return deck


def _plain(words: str) -> str:
    return " ".join(unicodedata.normalize("NFC", words).casefold().split())
