"""The dense engine. Begin with `kernel`, which steps the `panes`; `engine` drives it."""
