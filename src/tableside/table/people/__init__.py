"""Who is at a table, who plays which seat, and what they must agree on."""
