"""The earlier home of these functions."""

from gridarium.draw.shaping import check_printable
from gridarium.draw.text import text_width, wrapped

__all__ = ["check_printable", "text_width", "wrapped"]
