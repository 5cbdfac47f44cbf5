"""Four grid toys: `gridarium.cat`, `gridarium.life`, `gridarium.maze` and `gridarium.dungeon`."""

from gridarium.core.chance import Chance
from gridarium.core.errors import InputError
from gridarium.core.version import __version__
from gridarium.draw.scene import Scene

__all__ = ["Chance", "InputError", "Scene", "__version__"]
