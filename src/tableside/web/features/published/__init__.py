"""What a published site adds to the pages. Only that host has it."""
