"""A time limit on each move, and what happens when it passes."""
