"""Undoing moves, with the others' consent if they have seen anything since."""
