"""How play reads: the log, the terminal, and what bots say."""
