"""Play, learn and balance three small tabletop role-playing games.

The public Python API is what `tableside.lab` exports. Every other module is private.
"""
