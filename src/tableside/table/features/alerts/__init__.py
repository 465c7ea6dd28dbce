"""“It's your move”, for people whose page is closed. Nothing here enters a table's log."""
