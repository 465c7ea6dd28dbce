"""Keeping browsers and programs up to date as play goes on."""
