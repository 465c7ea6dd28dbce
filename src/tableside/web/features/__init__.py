"""A folder for each feature. `compose.py` lists them."""
