"""Aids for anyone who is stuck: free dice, an oracle and prompts. None touches the game."""
