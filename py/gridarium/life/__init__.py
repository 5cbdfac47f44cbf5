"""Conway's Life and its relatives."""
