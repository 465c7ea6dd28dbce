"""Notes, with their readers and their history. They are kept beside the log."""
