"""Chat, narration with no move, and typed commands."""
