"""A note, put in the story for everyone."""
