"""Bill Gosper's HashLife. Begin with `futures`, the recursion; `engine` drives it."""
