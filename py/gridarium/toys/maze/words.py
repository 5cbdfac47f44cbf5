"""The clock and the task, in words."""

from gridarium.maze import MazeSettings
from gridarium.maze.ends import PICTURES


def clock(seconds: float, *, exact: bool = False) -> str:
    """Minutes and seconds, with the tenths if `exact`."""
    whole, tenths = divmod(round(10 * seconds), 10) if exact else (int(seconds), 0)
    return "{}:{:02}".format(*divmod(whole, 60)) + f".{tenths}" * exact


def instruction(settings: MazeSettings) -> str:
    start, finish = PICTURES.get(settings.pictures or "", "dot and star").lower().split(" and ")
    return f"Lead the {start} to the {finish}."
