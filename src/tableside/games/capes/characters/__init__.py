"""Characters, and the sets and personas that they are made from."""
