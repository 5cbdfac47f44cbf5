"""Edits as data, the timeline that orders them, and the replayer that shows the result."""
