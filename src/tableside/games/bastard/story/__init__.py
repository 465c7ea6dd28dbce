"""Heists, and how play reads in the log and the terminal."""
