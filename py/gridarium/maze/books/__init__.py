"""The mazes of a book: each a little harder than the last, and none like its neighbours."""
