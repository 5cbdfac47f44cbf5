"""The layer that every toy shares: controls, playback, undo, links and the page's protocol."""
