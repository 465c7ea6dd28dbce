"""What a person keeps ready, and what they are writing in a game's editor."""
