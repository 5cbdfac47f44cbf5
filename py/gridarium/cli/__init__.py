"""The `gridarium` command."""
