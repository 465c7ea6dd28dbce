"""How events read, and words for scenes and conflicts."""
