"""Puzzles on paper, whatever their kind: sheets, a book, its cover, and what a printer asks for."""
