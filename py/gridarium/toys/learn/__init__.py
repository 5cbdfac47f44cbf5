"""A lesson in the page: one of the four toys on a small board, and the Code panel beside it."""
