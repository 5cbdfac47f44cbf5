"""Assembles and serves the static site."""
