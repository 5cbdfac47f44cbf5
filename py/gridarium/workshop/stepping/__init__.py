"""Records a visitor's code line by line, so that it can be stepped through in both directions."""
