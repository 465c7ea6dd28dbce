"""Asking the others to agree to something."""
