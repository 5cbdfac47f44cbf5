"""What the dialogs that print mazes and the cat’s puzzles have in common."""
