"""The lessons: their texts, teachers' own tasks, and the checks of a learner's code."""
