"""Exact odds, the bots, and trials for the lab."""
