"""A maze in someone’s hands: watched as it grows, walked, sketched, or dealt as a stage."""
