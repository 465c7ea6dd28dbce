"""Simulations, comparisons and reports."""
