"""Rows beside the log that an earlier release wrote."""
