"""Tables in memory: committing moves, waking bots, and following other servers."""
