"""Getting back in from another browser, by asking or by proof."""
