"""What belongs to a whole adventure: its hook, its briefing and its rumours."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gridarium.core.chance import Chance
from gridarium.dungeon.key.whereabouts import near_side
from gridarium.dungeon.lore.book import filled
from gridarium.dungeon.model import Dungeon, Point, Rumour
from gridarium.dungeon.stocking.tables import Row
from gridarium.dungeon.text import sentence
from gridarium.dungeon.writing.casting import Casting
from gridarium.dungeon.writing.premise import Premise
from gridarium.dungeon.writing.rooms import FACES_OF_A_DIE

ROOMS_TO_A_FIGHT = 4  # On a plot's clock, so that there is no time to fight everyone.
LIES = 2


def clock(castings: Sequence[Casting]) -> dict[str, str]:
    """The numbers of turns that a plot may count, measured on the floors that it covers.

    `tight` is enough to walk to every beat, and `turns` to stop at each and have a few fights.
    """
    rooms = sum(len(casting.rooms) for casting in castings)
    stops = sum(bool(beats) for casting in castings for beats in casting.beats.values())
    walk = sum(map(_walk, castings))
    half = math.ceil((walk + stops + rooms / ROOMS_TO_A_FIGHT) / 2)
    numbers = {"quarter": max(2, half // 2), "half": half, "turns": 2 * half, "tight": walk + 3}
    numbers |= {"rooms": max(8, rooms), "work": 8 * half}  # Too much work for four people alone.
    return {name: str(number) for name, number in numbers.items()}


def _walk(casting: Casting) -> int:
    """How many rooms one enters in going from beat to nearest beat, with the lair last."""
    if not (entrance := casting.room_for("entrance")):
        return 0
    here, lair, entered = entrance.id, casting.room_for("lair") or entrance, 1
    left = [number for number, beats in casting.beats.items() if beats and number != lair.id]
    while True:
        steps = casting.survey.dungeon.route_graph.steps_from(here)
        here = min(left or [lair.id], key=lambda number: steps.get(number, 0))
        entered += steps.get(here, 0)
        if not left:
            return entered
        left.remove(here)


def briefing(premise: Premise, facts: Mapping[str, str], floors: int) -> list[Point]:
    lines = [*premise.plot.briefing.items()]
    lines += [("The floors below", premise.plot.descent)] * (floors > 1)
    lines += [("A twist", "{twist}")] * ("twist" in facts)
    lines += [("A complication", text) for text in premise.complications]
    return [
        Point(label, filled(text, facts), hazard=label == premise.plot.hazard)
        for label, text in lines
    ]


def rumours_of_the_place(top: Dungeon, premise: Premise, chance: Chance) -> list[Rumour]:
    """True rumours of this floor's rooms, and then of a secret door and a trap."""
    words = {purpose.name: purpose.rumour for purpose in premise.place.rooms}
    rooms = {room.name: room for room in top.rooms if words.get(room.name) and not room.named}
    told = [
        Rumour(words[room.name], "true", top.heart(room), top.floor)
        for room in chance.shuffled(rooms.values())
    ]
    for clue in [clue for room in top.rooms for clue in room.clues][:1]:
        secret = "The builders left at least one door that does not look like a door."
        told.append(Rumour(secret, "true", near_side(top, clue.about), top.floor))
    for trap in top.traps[:1]:
        trapped = "The last people who went in were stopped by a trap, and not by the guards."
        told.append(Rumour(trapped, "true", trap.cell, top.floor))
    return told


def rumour_table(
    truths: Sequence[Rumour], lies: Sequence[str], own: Sequence[Row], chance: Chance
) -> tuple[Rumour, ...]:
    """The first few truths, and two lies. A game master's own replace the lies first."""
    told = [*truths[: FACES_OF_A_DIE - LIES], *(Rumour(words, "false") for words in lies[:LIES])]
    rows = chance.shuffled(own)[:FACES_OF_A_DIE]
    told[FACES_OF_A_DIE - len(rows) :] = [
        Rumour(row.name + f" ({row.notes})" * bool(row.notes)) for row in rows
    ]
    return tuple(replace(it, description=sentence(it.description)) for it in chance.shuffled(told))
