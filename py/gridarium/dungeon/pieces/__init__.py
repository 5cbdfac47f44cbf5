"""What the `pieces` method is built on: which pieces to use, and how they fit together."""
