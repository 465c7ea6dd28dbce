"""Printed sheets, and chronicles."""
