"""Cells as shapes: turning them, finding one among others, and running one backwards."""
