"""The checks, in a module for each kind of function that a learner writes.

Each module has `CHECKS`, by lesson. It also has `like`, which compares code with a model answer,
and the `BOARDS` on which a teacher's task is compared.
"""
