"""Numbered things in groups that only ever merge (union-find)."""

from array import array


class Groups:
    """Each of the numbers from 0 up to `size` begins in a group of its own."""

    def __init__(self, size: int) -> None:
        # Packed numbers fit the processor's cache, where a long list of them would not.
        self._parent = array("i", range(size))
        self._rank = bytearray(size)  # For a root, the most steps that a member can be from it.

    def root(self, member: int) -> int:
        """The one member that stands for this member's whole group."""
        parent = self._parent
        while (above := parent[member]) != member:
            parent[member] = member = parent[above]  # Halve the path for next time.
        return member

    def together(self, member: int, other: int) -> bool:
        return self.root(member) == self.root(other)

    def join(self, member: int, other: int) -> bool:
        """Merge two members' groups, and say whether they were apart."""
        ours, theirs = self.root(member), self.root(other)
        if ours == theirs:
            return False
        rank = self._rank
        if rank[ours] < rank[theirs]:  # The shallower group goes under the deeper.
            ours, theirs = theirs, ours
        self._parent[theirs] = ours
        rank[ours] += rank[ours] == rank[theirs]
        return True
