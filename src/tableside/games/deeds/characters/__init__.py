"""Heroes, and the traits that they are made of."""
