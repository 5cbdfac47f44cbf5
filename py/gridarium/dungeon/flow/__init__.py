"""A flow says which room comes after which: its text, its checks, and what lays it out."""
