"""The user's preferences, colours and language."""
