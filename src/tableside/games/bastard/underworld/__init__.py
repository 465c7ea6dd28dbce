"""What the underworld sells. All of it is House rules."""
