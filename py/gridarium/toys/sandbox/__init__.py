"""The toys again, with a visitor's code in place of their algorithm.

These run only in the sandbox's own Python, which site/js/sandbox.js cuts off from everything else.
"""
