"""Sessions, and a GM's own words for the last one. `past` works out the table's."""
