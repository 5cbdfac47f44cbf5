"""The room key: a dungeon in the words that a game master reads."""
