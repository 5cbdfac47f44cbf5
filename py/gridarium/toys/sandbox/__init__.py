"""Runs a toy with a visitor's code as its algorithm.

This is used only in the sandbox's own Python, which the page cuts off from everything else.
"""
