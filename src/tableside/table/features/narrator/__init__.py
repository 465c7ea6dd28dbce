"""An optional language model, which puts into words what the rules have decided."""
