"""The answers of the Study tab. Each is imported when it is first asked for."""
