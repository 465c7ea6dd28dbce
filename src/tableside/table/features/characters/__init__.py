"""Bringing a character to the table from their file."""
