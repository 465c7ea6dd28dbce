"""The log: its entries, folding them, telling them, and carrying them elsewhere."""
