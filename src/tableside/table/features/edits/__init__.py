"""Editing and withdrawing what has been said."""
