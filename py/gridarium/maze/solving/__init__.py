"""Running solvers on a finished maze, racing them, and measuring how hard the maze is."""
