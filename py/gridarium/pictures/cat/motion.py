"""How the cat moves between two positions: the hop, the escape and the capture."""

import math
from dataclasses import dataclass, replace

from gridarium.cat import Board
from gridarium.draw.scene import Point
from gridarium.pictures.cat.character import Mood, Pose
from gridarium.pictures.cat.coats import GINGER, Coat
from gridarium.pictures.cat.layout import centre

HOP, GLOAT, RUN, PEEK, SHUDDER, SETTLE = 0.3, 0.7, 0.8, 0.35, 0.6, 0.9  # Seconds.
RUN_LENGTH = 2.4


@dataclass(frozen=True)
class Figure:
    """The cat at one instant. `at` is the ground under it and `height` how far above it is."""

    at: Point
    pose: Pose
    height: float = 0
    scale: float = 1


def at_rest(board: Board, before: Board | None = None, coat: Coat = GINGER) -> Figure:
    """The cat as it sits on `board`, facing the way that it came from `before`."""
    at = centre(board.cat)
    facing = 1 if before and centre(before.cat)[0] < at[0] else -1
    return Figure(at, Pose(coat, _mood(board), facing))


def duration(after: Board) -> float:
    if after.escaped:
        return HOP + GLOAT + RUN + PEEK
    return (SHUDDER if after.trapped else HOP) + SETTLE


def in_motion(before: Board, after: Board, rest: Figure, time: float) -> Figure:
    """The cat, `time` seconds into the turn that ends with it at `rest`."""
    if after.trapped and time < SHUDDER:
        left = 1 - time / SHUDDER
        shaken = replace(rest.pose, mood="worried", lean=round(0.2 * left * math.sin(time * 40), 1))
        return replace(rest, pose=shaken, height=0.25 * _arch(min(1, 2.5 * time / SHUDDER)))
    if not after.trapped and time < HOP:
        return _hopping(centre(before.cat), rest, time / HOP)
    if after.escaped:
        return _leaving(after, rest, time - HOP)
    left = (duration(after) - time) / SETTLE
    swish = round(0.12 * left * math.sin(left * 3 * math.pi), 2)
    return replace(rest, pose=replace(rest.pose, swish=swish))


def _mood(board: Board) -> Mood:
    if board.over:
        return "gloating" if board.escaped else "sulking"
    options = board.open_neighbours(board.cat)
    if any(map(board.is_border, options)):
        return "eager"
    return "worried" if len(options) <= 2 else "calm"


def _arch(share: float) -> float:
    """From 0 up to 1 and back, like a thrown ball."""
    return 4 * share * (1 - share)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _hopping(start: Point, rest: Figure, share: float) -> Figure:
    # Three drawings make a hop: crouch, leap and crouch.
    flight = min(1, max(0, (share - 0.12) / 0.72))
    stretch, lean = (1.12, 0.16) if 0 < flight < 1 else (0.86, 0)
    pose = replace(rest.pose, stretch=stretch, lean=lean)
    return Figure(_between(start, rest.at, flight), pose, 0.42 * _arch(flight))


def _leaving(board: Board, rest: Figure, time: float) -> Figure:
    """A dance on the border, a run into the distance, and a return to rub it in."""
    if time < GLOAT:
        beat, share = divmod(2 * time / GLOAT, 1)
        pose = replace(rest.pose, lean=0.15 if beat else -0.15)
        return replace(rest, pose=pose, height=0.2 * _arch(share))
    if time >= GLOAT + RUN:
        share = (time - GLOAT - RUN) / PEEK
        return replace(rest, scale=share + 0.35 * _arch(share))
    (row, column), last = board.cat, board.size - 1
    right = (column == last) - (column == 0)
    down = 0 if right else (row == last) - (row == 0)
    facing = right or rest.pose.facing
    away = rest.at[0] + RUN_LENGTH * (right or facing / 2), rest.at[1] + RUN_LENGTH * down / 2
    share = (time - GLOAT) / RUN
    pose = replace(rest.pose, facing=facing, stretch=1.12, lean=0.3)
    return Figure(_between(rest.at, away, share), pose, 0.3 * _arch(3 * share % 1), 1 - share**3)
