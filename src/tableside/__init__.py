"""Play, learn and balance three small tabletop role-playing games."""
