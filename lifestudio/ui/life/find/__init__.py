"""The Find panel: every search, and the one gallery of their results."""
