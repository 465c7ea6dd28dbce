"""A file for each rule: its moves, when they are legal, and what they do.

A move's `character` may be left out when only one could be meant. Its `face`, if given, is the
face that the sender saw, so that a move about a die that has changed is refused.
"""
