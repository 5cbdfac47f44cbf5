"""Someone's own algorithm: loading its file, and checking its work. One module for each toy."""
