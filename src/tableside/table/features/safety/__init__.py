"""Pausing play, and subjects to leave out."""
