"""A file for each rule: its moves, when they are legal, and what they do."""
