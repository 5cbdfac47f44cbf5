"""The tables from which titles and room keys are drawn. None names a rule of any game.

In any entry, `{boss}` and `{folk}` stand for those who hold the place.
"""
