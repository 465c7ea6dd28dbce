"""A table's own lists, from files."""
