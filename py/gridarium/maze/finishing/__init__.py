"""Changes made to a maze once its algorithm has ended: loops, bridges and tuning to a level."""
