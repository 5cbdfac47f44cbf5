"""Tables as people keep them: CSV, pasted cells, xlsx, Markdown and plain lists."""
