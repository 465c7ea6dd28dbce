"""Making a table, with whatever its host chose on the form."""
