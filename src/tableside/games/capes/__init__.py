"""Capes, a game of superheroes with no GM."""
