"""The cats. Each file has one function, `choose(board, chance)`: the cell to step to."""
