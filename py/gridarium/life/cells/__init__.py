"""How cells are held: as bits in tiles, and tiles in a quadtree."""
