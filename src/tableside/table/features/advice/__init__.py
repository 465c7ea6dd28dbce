"""Odds, hints and offered lines. They only read, so there is nothing to register."""
