"""What each engine's state looks like, as a scene. Each package has a `cover()`."""
