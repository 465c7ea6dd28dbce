"""BASTARD!, a game of dice pools and dungeon heists."""
