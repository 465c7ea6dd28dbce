"""Setting a score, a gauge or a die by hand."""
