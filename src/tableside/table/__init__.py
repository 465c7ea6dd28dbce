"""People playing a game. The core names no feature, and `compose.py` lists them."""
