"""Files to take away. Each toy has one table of formats, which the page and the command share."""
