"""The name that the cats' files use for work that can be paused."""

from gridarium.core.work import Work as Thinking

__all__ = ["Thinking"]
