"""The fiction at a table: its adventure, the words that go with moves, and aids for the stuck."""
