"""Icons, translations and the desktop entry."""
