"""Entries, applying them, seats, moves and rooms. The core names no feature."""
