"""Play, learn and balance three small tabletop role-playing games.

The public Python API is `tableside.lab` and, for games, `tableside.kit`. The rest is private.
"""
