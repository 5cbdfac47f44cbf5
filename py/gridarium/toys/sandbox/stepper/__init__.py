"""The line stepper: a recorded run of a visitor's code, with its variables drawn on the board."""
