"""A folder for each thing that a table can do. `compose.py` lists them, in order."""
