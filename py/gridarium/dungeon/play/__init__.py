"""A dungeon in play: what the party has seen, where it stands, and what the players may be told."""
