"""What the page talks to: events in, frames out. One package a toy, each with its `PARTS`."""
