"""What the `flow` method is built on: the rooms’ forms, their order, and where each can go."""
