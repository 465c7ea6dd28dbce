"""What every part of the site uses. It names no feature."""
