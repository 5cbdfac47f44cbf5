"""Pictures of a game in play: the players’ map, the game master’s fog, and the tokens."""
