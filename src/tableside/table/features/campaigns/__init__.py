"""What a table remembers from one adventure to the next."""
