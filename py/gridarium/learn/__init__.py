"""The lessons: their texts, and the checks of a learner's code. One module of checks a toy."""
