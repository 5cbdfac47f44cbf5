"""How an algorithm says that it cannot work on every grid."""

from collections.abc import Callable
from typing import TypeVar

A = TypeVar("A", bound=Callable[..., object])


def needs_squares(generate: A) -> A:
    """Mark an algorithm that needs square cells. A mask is no trouble to it."""
    vars(generate)["needs_squares"] = True
    return generate


def needs_rectangle(generate: A) -> A:
    """Mark an algorithm that needs whole rows and columns of square cells."""
    vars(generate)["needs_rectangle"] = True
    return needs_squares(generate)


def unmet_need(generate: object, shape: str, *, masked: bool) -> str:
    """What the algorithm needs and would not get, in words; empty if it fits."""
    if shape != "square" and hasattr(generate, "needs_squares"):
        return f"a square grid, not the {shape} shape"
    if masked and hasattr(generate, "needs_rectangle"):
        return "a whole square grid, with no mask"
    return ""
