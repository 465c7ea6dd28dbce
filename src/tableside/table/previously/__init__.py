"""“Previously…”: what the last session came to. It is derived from the log when asked for."""
