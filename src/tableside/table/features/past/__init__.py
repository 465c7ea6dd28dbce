"""Reading a table's past, for replays, search, summaries and chronicles. It only reads."""
