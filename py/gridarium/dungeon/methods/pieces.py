"""A level fitted together from a designer's rooms, which may be of any size.

A deck is dealt with a piece for each room. Each piece in turn is hung on a free doorway of those
before it, as near the middle of the map as it fits. When one fits nowhere, the last few are taken
back, and in the end a new deck is dealt. The result is a tree, so passages are then dug between
spare doorways to close some loops.

Try: raise WANDERING to 30 for a level that straggles, or LONGEST_LOOP for far more loops.
"""

import math
from collections.abc import Iterator
from itertools import islice

from gridarium.core.chance import Chance
from gridarium.core.errors import quoted
from gridarium.core.search import Cell, distances, downhill
from gridarium.dungeon.grid import Rect, around, gap
from gridarium.dungeon.pieces.deck import crowded, deal
from gridarium.dungeon.pieces.layout import Doorway, Layout, Piece
from gridarium.dungeon.settings import PiecesSettings
from gridarium.dungeon.site import Site, Step
from gridarium.dungeon.template import Template

CHOICES = 40  # How many places that fit are compared for each piece.
FEW_CHOICES = 8  # With fewer than this, passages may bend.
WANDERING = 5  # How many tiles of chance are added to each place's distance from the middle.
PATIENCE = 4  # Setbacks before a new deck is dealt, with one more for every two rooms.
MOST_SETBACKS = 120
FAR_ENOUGH = 0.7  # Of the way to the farthest room, for the end to be hung there.
LONGEST_LOOP = 14  # How far apart two doorways may be, for a passage to be sought between them.


def generate(site: Site, settings: PiecesSettings, chance: Chance) -> Iterator[Step]:
    layout = Layout(site)
    yield from arrange(layout, settings, chance)

    for piece in layout.pieces:
        layout.dig_room(piece)
        layout.dig_passage(piece.passage)
        yield Step("Dig each room as its template shows it.")

    for passage in loops(layout, settings.loops, chance):
        layout.dig_passage(passage)
        yield Step("Join some spare doorways, to make loops.")


def arrange(layout: Layout, settings: PiecesSettings, chance: Chance) -> Iterator[Step]:
    deck = deal(settings, layout.site, chance)
    setbacks = most_placed = 0
    patience = PATIENCE + len(deck) // 2
    while (placed := len(layout.pieces)) < len(deck):
        most_placed = max(most_placed, placed)
        if placed:
            piece = next_piece(layout, deck[placed], setbacks, chance)
        else:
            piece = first_piece(layout, deck[0], chance)
        if piece:
            layout.add(piece)
        elif (setbacks := setbacks + 1) > MOST_SETBACKS + len(deck) // 4:
            message = f"The room {quoted(deck[placed].name)} found no place."
            raise crowded(message, settings, deck, most_placed * 4 // 5)
        elif setbacks % patience == 0:
            layout.keep(0)
            deck = deal(settings, layout.site, chance)
        else:
            kept = max(0, placed - chance.between(1, 2 + setbacks % patience // 2))
            layout.keep(kept)
            # The piece that did not fit gets an earlier turn, though not before the first.
            deck.insert(min(placed, max(1, kept)), deck.pop(placed))
        yield layout.step("Hang each piece on a free doorway, or take some back if it will not go.")


def first_piece(layout: Layout, template: Template, chance: Chance) -> Piece | None:
    """Place the first piece under the stairs from above, or else backing on to the map's edge."""
    whole, stairs = layout.whole, layout.site.start
    under, far_out = [], []
    for turned in template.turns:
        if stairs:
            frame = turned.frame.moved(*stairs)
            under += [Piece(turned, frame.moved(-r, -c)) for r, c in turned.plain_floor]
        _, (down, right) = chance.choice(turned.doorways)
        rows, columns = whole.rows - turned.frame.rows, whole.columns - turned.frame.columns
        top = rows * (0.5 - 0.45 * down + 0.4 * abs(right) * (chance.random() - 0.5))
        left = columns * (0.5 - 0.45 * right + 0.4 * abs(down) * (chance.random() - 0.5))
        far_out.append(Piece(turned, turned.frame.moved(round(top), round(left))))
    options = chance.shuffled(under) + chance.shuffled(far_out)
    return next((piece for piece in options if whole.encloses(piece.frame)), None)


def next_piece(layout: Layout, template: Template, setbacks: int, chance: Chance) -> Piece | None:
    """Place a piece: the end as many rooms from the start as can be, any other near the middle."""
    doorways = chance.shuffled(layout.free_doorways())
    if template.kind == "end":
        doorways.sort(key=lambda doorway: -layout.pieces[doorway.room].depth)
        if setbacks < MOST_SETBACKS // 4:  # After that, a near end is better than none.
            least = FAR_ENOUGH * max(piece.depth for piece in layout.pieces)
            doorways = [each for each in doorways if layout.pieces[each.room].depth >= least]
    places: list[Piece] = []
    for passages in layout.straight_passages, layout.bent_passages:
        if len(places) < FEW_CHOICES:
            ways = (way for doorway in doorways for way in passages(doorway))
            fitting = (piece for way in ways for piece in layout.fits(template, way))
            places += islice(fitting, CHOICES)

    def cost(piece: Piece) -> float:
        (row, column), (_, _, rows, columns) = piece.frame.middle, layout.whole
        down, right = row - rows / 2, (column - columns / 2) * rows / columns
        from_the_middle = math.sqrt(down * down + right * right)
        return from_the_middle + len(piece.passage) + (WANDERING + setbacks) * chance.random()

    return min(places[:1] if template.kind == "end" else places, key=cost, default=None)


def loops(layout: Layout, share: float, chance: Chance) -> Iterator[list[Cell]]:
    """Passages between rooms that are not yet joined: at least one, if any is wanted and fits."""
    pieces, made = layout.pieces, 0
    joined = {(room, piece.parent) for room, piece in enumerate(pieces)}
    # A short cut to the end would spoil the journey.
    spare = [each for each in layout.free_doorways() if pieces[each.room].template.kind != "end"]
    for reach in LONGEST_LOOP, 3 * LONGEST_LOOP:
        for a in chance.shuffled(spare) if share and not made else ():
            if made and not chance.happens(share):
                continue
            rows = range(a.cell[0] - reach, a.cell[0] + reach + 1)
            others = [
                b
                for b in spare
                if b.cell[0] in rows
                and gap(a.cell, b.cell) <= reach
                and a.room != b.room
                and joined.isdisjoint([(a.room, b.room), (b.room, a.room)])
            ]
            if others and (found := passage_from(layout, a, others, reach)):
                joined.add((a.room, found[0].room))
                made += 1
                yield found[1]


def passage_from(
    layout: Layout, start: Doorway, ends: list[Doorway], reach: int
) -> tuple[Doorway, list[Cell]] | None:
    """The nearest of some doorways that can be dug to with a wall all the way, and that way."""

    def has_walls(cell: Cell) -> bool:
        return gap(cell, start.cell) <= reach and layout.is_clear(Rect(*cell, 1, 1).grown(1))

    def onward(cell: Cell) -> Iterator[Cell]:
        return filter(has_walls, around(cell))

    if not layout.is_clear(start.lane(0)):
        return None
    ends = [end for end in ends if layout.is_clear(end.lane(0))]
    if facing := [end for end in ends if end.cell == start.cell]:
        return facing[0], [start.cell]
    steps = distances([start.ahead(1)], onward) if has_walls(start.ahead(1)) else {}
    if not (near := [end for end in ends if steps.get(end.ahead(1), math.inf) <= reach]):
        return None
    end = min(near, key=lambda end: steps[end.ahead(1)])
    return end, [end.cell, *downhill(end.ahead(1), steps, onward), start.cell]
