"""Pictures for notes, scenes and portraits."""
