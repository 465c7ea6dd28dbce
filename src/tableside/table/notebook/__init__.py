"""A table's notebook. It is kept beside the log, so that a move never pays for it."""
