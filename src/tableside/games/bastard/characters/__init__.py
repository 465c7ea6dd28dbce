"""Grinders: what they are made of, and making one."""
