"""A game's options, its difficulty, and whether odds and hints are given."""
