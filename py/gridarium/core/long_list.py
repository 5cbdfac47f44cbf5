"""A list of numbers that stays quick to delete from, however long it grows."""

from array import array

_LONG = 200_000  # Up to here a plain list is quicker, though it moves all that follow a deletion.
_BLOCK = 32_768


class LongList:
    """Numbers packed in blocks, so that a deletion moves only part of one."""

    def __init__(self) -> None:
        self._last = array("i")
        self._blocks, self._length = [self._last], 0

    def __len__(self) -> int:
        return self._length

    def append(self, item: int) -> None:
        if len(self._last) == _BLOCK:
            self._last = array("i")
            self._blocks.append(self._last)
        self._last.append(item)
        self._length += 1

    def __getitem__(self, index: int) -> int:
        if index == -1:
            return self._last[-1]
        block, index = self._find(index)
        return block[index]

    def __delitem__(self, index: int) -> None:
        block, index = (self._last, -1) if index == -1 else self._find(index)
        del block[index]
        self._length -= 1
        while not self._last and self._length:
            self._blocks.pop()
            self._last = self._blocks[-1]

    def _find(self, index: int) -> tuple["array[int]", int]:
        index += self._length * (index < 0)
        for block in self._blocks:
            if index < len(block):
                return block, index
            index -= len(block)
        raise IndexError("list index out of range")


def list_for(most: int) -> list[int] | LongList:
    """An empty list for numbers, of the kind that is quickest for up to so many items."""
    return LongList() if most > _LONG else []
