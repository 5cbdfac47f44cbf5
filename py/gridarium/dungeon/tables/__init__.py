"""Reads a game master's own tables, from a spreadsheet, Markdown, a list or Foundry's JSON."""
