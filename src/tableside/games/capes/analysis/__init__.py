"""Exact odds, the bot, and trials for the lab."""
