"""Runs any rule on any grid, one generation at a time."""
