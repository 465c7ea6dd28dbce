"""Routes, live updates and templates."""
