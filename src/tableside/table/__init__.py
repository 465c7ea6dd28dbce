"""People playing a game: seats, the log, chat, take-backs and stand-ins."""
