"""The dense engine, and the two ways in which it steps its tiles: SIMD and NumPy."""
