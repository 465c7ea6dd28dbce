"""Words for one person alone."""
