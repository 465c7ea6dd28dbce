"""Passing on hosting, and taking it over from a host who has gone."""
