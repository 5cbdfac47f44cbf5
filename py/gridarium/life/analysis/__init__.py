"""Questions about a pattern: what it is, what comes next, and what soups turn into."""
