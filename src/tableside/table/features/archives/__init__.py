"""A whole table as one file, with others' secrets sealed."""
