"""A maze as text and as data."""
