"""Editing and running a design."""
