"""What the `pieces` method is built on: templates of any size, and how they fit together."""
