"""Numbered things in groups that only ever merge (union-find)."""


class Groups:
    """Each of the numbers from 0 up to `size` begins in a group of its own."""

    def __init__(self, size: int) -> None:
        self._parent = list(range(size))

    def root(self, member: int) -> int:
        """The one member that stands for this member's whole group."""
        parent = self._parent
        while parent[member] != member:
            parent[member] = parent[parent[member]]  # Halve the path for next time.
            member = parent[member]
        return member

    def together(self, member: int, other: int) -> bool:
        return self.root(member) == self.root(other)

    def join(self, member: int, other: int) -> bool:
        """Merge two members' groups, and say whether they were apart."""
        ours, theirs = self.root(member), self.root(other)
        self._parent[theirs] = ours
        return ours != theirs
