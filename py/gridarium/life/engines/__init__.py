"""The two ways to run a pattern, dense tiles and HashLife, and the bitwise rules they share."""
