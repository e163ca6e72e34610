"""The canvas that both tabs draw on."""
