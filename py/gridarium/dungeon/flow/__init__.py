"""A flow says which room comes after which: its text, and the proof that it can be built."""
