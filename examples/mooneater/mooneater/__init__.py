"""Who Ate the Moon? A small story game for Tableside."""
