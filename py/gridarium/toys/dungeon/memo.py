"""A cache for what a panel shows, since a panel is described anew for every frame."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Keeps a function's last result. Unlike `lru_cache`, it does not hash a whole dungeon."""

    def __init__(self, function: Callable[..., T]) -> None:
        self._function = function
        self._last: tuple[tuple[Any, ...], T] | None = None

    def __call__(self, *arguments: Any) -> T:
        if self._last is None or self._last[0] != arguments:
            self._last = arguments, self._function(*arguments)
        return self._last[1]
