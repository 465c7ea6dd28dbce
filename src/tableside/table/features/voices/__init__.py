"""Narrating as one of your characters or, for a GM, as anyone in the story."""
