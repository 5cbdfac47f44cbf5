"""What every engine shares: errors, seeded randomness, settings and graph search."""
