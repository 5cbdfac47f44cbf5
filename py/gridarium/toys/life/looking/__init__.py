"""How a board is shown: its speed and view, and the labels on it."""
