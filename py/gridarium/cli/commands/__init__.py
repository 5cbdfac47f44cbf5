"""One module a command. Each has `register(commands)`, which adds its parser and sets `run`."""
