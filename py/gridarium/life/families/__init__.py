"""The families of rules. Each module parses its own names, and its rules say how they step.

`lifelike.Rule` is both the first family and what the others have in common.
"""
